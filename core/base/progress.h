#pragma once

#include <functional>
#include <stdexcept>

namespace easel {

/// Called periodically, on the thread that opens the file, with the number of assets that a project scan has found.
/// Returns false to cancel the scan.
using ScanProgressCallback = std::function<bool(std::size_t assetCount)>;

class CanceledError : public std::runtime_error {
public:
    CanceledError() : std::runtime_error("opening was canceled") {}
};

} // namespace easel
