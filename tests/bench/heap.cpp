// Counts the program's heap allocations.
#include <atomic>
#include <cstdlib>
#include <new>

#include <malloc.h>

#include "benchmark.h"

namespace {
std::atomic<std::size_t> allocationCounter;
} // namespace

void* operator new(std::size_t size) {
    // An atomic increment would penalize the code that allocates most. The count is read only for single-threaded work.
    allocationCounter.store(allocationCounter.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory != nullptr ? memory : throw std::bad_alloc{};
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace easel::bench {

std::size_t getAllocationCount() { return allocationCounter.load(std::memory_order_relaxed); }

std::size_t getHeapBytes() {
    const auto heapInfo = mallinfo2();
    return heapInfo.uordblks + heapInfo.hblkhd;
}

} // namespace easel::bench
