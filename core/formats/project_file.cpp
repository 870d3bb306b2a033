#include "formats/project_file.h"

#include <nlohmann/json.hpp>

#include "base/errors.h"
#include "base/file_io.h"
#include "base/line_endings.h"
#include "base/translation.h"

namespace easel {

nlohmann::ordered_json readProjectFile(const std::filesystem::path& projectRoot) {

    constexpr int maxDepth = 32;
    const std::filesystem::path path = getProjectFilePath(projectRoot);
    if (std::error_code ignoredError; !std::filesystem::exists(path, ignoredError)) {
        return nlohmann::ordered_json::object();
    }
    const std::string text = readFile(path);
    requirePlainText(path, text);
    nlohmann::ordered_json root;
    try {
        root = nlohmann::ordered_json::parse(
            text, [&](int depth, nlohmann::ordered_json::parse_event_t, const nlohmann::ordered_json&) {
                if (depth > maxDepth) {
                    throw FileError(path, 0, Core::tr("it is nested deeper than the limit of %1 levels", maxDepth),
                                    Core::tr("Restore it from version control"));
                }
                return true;
            });
    } catch (const nlohmann::ordered_json::parse_error& error) {
        throw FileError(path, computeLineNumber(text, std::min(error.byte, text.size())),
                        Core::tr("this is not valid JSON"),
                        Core::tr("Check for a missing or extra comma, quote or bracket"));
    } catch (const nlohmann::ordered_json::out_of_range&) {
        throw FileError(path, 0, Core::tr("a number is too large"), Core::tr("Use a smaller number"));
    }
    for (const auto& section : root.items()) {
        const bool isValid =
            section.key() == "scripts"
                ? section.value().is_array()
                : (section.key() == "hosts" || section.key() == "states") && section.value().is_object();
        if (!isValid) {
            throw FileError(
                path, 0, Core::tr("the section `%1` is invalid", section.key()),
                Core::tr("Specify an object with the array `scripts`, and the objects `hosts` and `states`"));
        }
    }
    return root.is_object() ? root : nlohmann::ordered_json::object();
}

void updateProjectFile(const std::filesystem::path& projectRoot,
                       const std::function<void(nlohmann::ordered_json&)>& modify) {
    const std::filesystem::path path = getProjectFilePath(projectRoot);
    nlohmann::ordered_json root = readProjectFile(projectRoot);
    try {
        modify(root);
    } catch (const nlohmann::ordered_json::exception& error) {
        throw FileError(path, 0, error.what(), Core::tr("Restore it from version control"));
    }
    const bool usesCrLf = std::filesystem::exists(path) && readFile(path).contains("\r\n");
    writeFileAtomically(
        path, convertLineEndings(root.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n",
                                 usesCrLf));
}

} // namespace easel
