#include <array>
#include <format>
#include <iostream>
#include <span>

#include "base/strings.h"
#include "benchmark.h"

namespace easel::bench {
namespace {

struct BenchmarkGroup {
    std::string_view name;
    void (*run)(BenchmarkResults& results);
    bool reportsRatios;
};

constexpr std::array<BenchmarkGroup, 11> kBenchmarkGroups{
    {{"yoga", compareWithYoga, true},
     {"load", compareLoading, true},
     {"quick", compareWithQuick, true},
     {"memory", measureMemory, false},
     {"growth", measureEditScaling, false},
     {"shop", measureShop, false},
     {"large", measureLargeCanvas, false},
     {"shapes", measureWorstCaseScenes, false},
     {"parallel", measureParallelBatching, false},
     {"files", measureFiles, false},
     {"commands", measureCommands, false}}};

void printRatios() {
    BenchmarkResults results;
    for (const BenchmarkGroup& group : kBenchmarkGroups) {
        if (group.reportsRatios) {
            group.run(results);
        }
    }
    std::vector<std::string> ratios;
    for (const BenchmarkResult& result : results) {
        ratios.push_back(std::format("\"{}\":{:.2f}", result.name, result.peerValue / result.easelValue));
    }
    std::cout << std::format("{{{}}}\n", joinStrings(ratios, ","));
}

void printTable(std::span<const BenchmarkGroup> groups) {
    std::cout << std::format("{:<24}{:>12}{:>12}{:>9}\n", "median ms", "Easel", "peer", "ratio");
    for (const BenchmarkGroup& group : groups) {
        BenchmarkResults results;
        group.run(results);
        for (const auto& [name, easelValue, peerValue, note] : results) {
            const std::string peerColumns =
                peerValue > 0 ? std::format("{:>12.5f}{:>9.1f}", peerValue, peerValue / easelValue) : "";
            std::cout << std::format("{:<24}{:>12.5f}{:21}  {}\n", name, easelValue, peerColumns, note) << std::flush;
        }
    }
}

/// Returns false if `argument` is not a known option or group name.
bool runBenchmarks(std::string_view argument) {
    const auto* group = std::ranges::find(kBenchmarkGroups, argument, &BenchmarkGroup::name);
    if (argument == "--ratios") {
        printRatios();
    } else if (argument.empty()) {
        printTable(kBenchmarkGroups);
    } else if (group != kBenchmarkGroups.end()) {
        printTable({group, 1});
    } else {
        return false;
    }
    return true;
}

} // namespace
} // namespace easel::bench

int main(int argc, char** argv) {
    try {
        if (argc <= 2 && easel::bench::runBenchmarks(argc == 2 ? argv[1] : "")) {
            return 0;
        }
        std::cerr << "usage: easel-bench [--ratios | yoga | load | quick | memory | growth | shop | large | shapes | "
                     "parallel | files | commands]\n";
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
    }
    return 2;
}
