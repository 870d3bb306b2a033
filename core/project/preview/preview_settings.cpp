#include "project/preview/preview_settings.h"

#include <nlohmann/json.hpp>

#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "formats/project_file.h"
#include "formats/project_paths.h"

namespace easel {
namespace {

using SettingsJson = nlohmann::ordered_json;

/// Returns the entry of `documentName` in `section`, or null. A name may have been typed with backslashes.
SettingsJson readDocumentEntry(const std::filesystem::path& projectRoot, const char* section,
                               const std::string& documentName) {
    const SettingsJson entries = readProjectFile(projectRoot).value(section, SettingsJson::object());
    for (const auto& entry : entries.items()) {
        std::string name = entry.key();
        std::ranges::replace(name, '\\', '/');
        if (std::filesystem::path{name}.lexically_normal() == documentName) {
            return entry.value();
        }
    }
    return {};
}

std::vector<PreviewState::Assignment> readAssignments(const SettingsJson& nodes) {
    std::vector<PreviewState::Assignment> assignments;
    for (const auto& [node, values] : nodes.get_ref<const SettingsJson::object_t&>()) {
        for (const auto& [property, value] : values.get_ref<const SettingsJson::object_t&>()) {
            assignments.push_back({node, property, value.is_string() ? value.get<std::string>() : value.dump()});
        }
    }
    return assignments;
}

SettingsJson formatAssignments(std::span<const PreviewState::Assignment> assignments) {
    SettingsJson nodes = SettingsJson::object();
    for (const auto& [node, property, value] : assignments) {
        nodes[node][property] = value;
    }
    return nodes;
}

void requireKeys(const SettingsJson& object, std::initializer_list<std::string_view> keys) {
    for (const auto& [key, value] : object.get_ref<const SettingsJson::object_t&>()) {
        if (!std::ranges::contains(keys, key)) {
            throw std::invalid_argument(Core::tr("the key `%1` is not one of %2", key, joinStrings(keys, ", ")));
        }
    }
}

PreviewState parseState(const SettingsJson& json) {
    requireKeys(json, {"values", "lists"});
    PreviewState state{readAssignments(json.value("values", SettingsJson::object()))};
    for (const SettingsJson& list : json.value("lists", SettingsJson::array())) {
        requireKeys(list, {"node", "prefab", "count", "rows"});
        const SettingsJson rows = list.value("rows", SettingsJson::array());
        const double count = list.value("count", static_cast<double>(rows.size()));
        if (count < 0 || count > PreviewState::kMaxRowCount) {
            throw std::invalid_argument(Core::tr("Specify a number from %1 to %2", 0, PreviewState::kMaxRowCount));
        }
        PreviewState::ListFill& fill =
            state.lists.emplace_back(list.at("node"), list.at("prefab"), static_cast<int>(count));
        std::ranges::replace(fill.prefab, '\\', '/');
        std::ranges::transform(rows, std::back_inserter(fill.rows), readAssignments);
    }
    return state;
}

} // namespace

PreviewSettings::PreviewSettings(const Document& document)
    : projectRoot_(document.storage->assets().isProjectBased() ? document.storage->assets().getAssetDirectory()
                                                               : findProjectRoot(document.path)),
      documentName_(document.path.lexically_proximate(resolveRealPath(projectRoot_)).generic_string()) {}

std::string PreviewSettings::readHostName() const {
    const SettingsJson entry = readDocumentEntry(projectRoot_, "hosts", documentName_);
    std::string name = entry.is_null() ? "" : (entry.is_string() ? entry.get<std::string>() : entry.dump());
    std::ranges::replace(name, '\\', '/');
    return name;
}

void PreviewSettings::writeHostName(const std::string& name) const {
    updateProjectFile(projectRoot_, [&](SettingsJson& root) {
        root["hosts"][documentName_] = name;
        if (name.empty()) {
            root["hosts"].erase(documentName_);
        }
    });
}

std::vector<std::string> PreviewSettings::listStateNames() const {
    const SettingsJson states = readDocumentEntry(projectRoot_, "states", documentName_);
    std::vector<std::string> names;
    for (const auto& state : states.items()) {
        names.push_back(state.key());
    }
    return names;
}

PreviewState PreviewSettings::readState(const std::string& name) const {
    const SettingsJson states = readDocumentEntry(projectRoot_, "states", documentName_);
    if (!states.contains(name)) {
        throw FileError(
            getProjectFilePath(projectRoot_), 0, Core::tr("%1 has no preview state '%2'", documentName_, name),
            states.empty() ? Core::tr("Create one in the editor's Preview menu")
                           : Core::tr("Specify one of %1", joinStrings(listStateNames(), ", ")));
    }
    try {
        return parseState(states.at(name));
    } catch (const std::exception& error) {
        throw FileError(getProjectFilePath(projectRoot_), 0,
                        Core::tr("the preview state '%1' is invalid: %2", name, error.what()),
                        Core::tr("Correct it, or create it again in the editor"));
    }
}

void PreviewSettings::writeState(const std::string& name, const PreviewState* state) const {
    updateProjectFile(projectRoot_, [&](SettingsJson& root) {
        SettingsJson& states = root["states"][documentName_];
        SettingsJson& json = states[name] = SettingsJson::object();
        if (state == nullptr) {
            states.erase(name);
            return;
        }
        json["values"] = formatAssignments(state->assignments);
        for (const PreviewState::ListFill& list : state->lists) {
            SettingsJson rows = SettingsJson::array();
            std::ranges::transform(list.rows, std::back_inserter(rows), formatAssignments);
            json["lists"].push_back(
                {{"node", list.node}, {"prefab", list.prefab}, {"count", list.count}, {"rows", std::move(rows)}});
        }
    });
}

} // namespace easel
