#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>
#include <vector>

namespace easel::bench {

/// Easel and the peer library run in alternating rounds, so that transient system load affects both.
inline constexpr int kRoundCount = 8;
inline constexpr int kSamplesPerRound = 25;
inline constexpr int kBatchSize = 50;

inline double computeMedian(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.empty() ? 0 : samples[samples.size() / 2];
}

class Stopwatch {
public:
    template <class Function>
    void measure(const Function& function, int repeatCount = 1) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < repeatCount; ++i) {
            function();
        }
        samples_.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / repeatCount);
    }

    double getMedian() const { return computeMedian(samples_); }

private:
    std::vector<double> samples_;
};

/// A row of the report. Times are in milliseconds.
struct BenchmarkResult {
    std::string name;
    double easelValue;
    /// The result of the peer library, or 0 if the benchmark has no comparison.
    double peerValue;
    std::string note;
};
using BenchmarkResults = std::vector<BenchmarkResult>;

/// Returns a width between 1,000 and 1,920 pixels that advances by about 97 per `step` and does not repeat.
inline float computeStepWidth(int step) { return static_cast<float>(1000 + std::fmod(step * 97.013, 920)); }

/// Returns the number of calls to `operator new` so far. Direct `malloc` calls from C libraries are not counted.
std::size_t getAllocationCount();
/// Returns the number of heap bytes in use, including allocator overhead.
std::size_t getHeapBytes();

// The comparison functions throw `std::runtime_error` if Easel and the peer library disagree on a rectangle or a hit.
void compareWithYoga(BenchmarkResults& results);
void compareLoading(BenchmarkResults& results);
void compareWithQuick(BenchmarkResults& results);
void measureMemory(BenchmarkResults& results);
void measureShop(BenchmarkResults& results);
void measureLargeCanvas(BenchmarkResults& results);
void measureEditScaling(BenchmarkResults& results);
void measureWorstCaseScenes(BenchmarkResults& results);
void measureParallelBatching(BenchmarkResults& results);
void measureFiles(BenchmarkResults& results);
void measureCommands(BenchmarkResults& results);

} // namespace easel::bench
