#pragma once

#include "project/preview/preview_state.h"

namespace easel {

/// The entries of one document in the sections `hosts` and `states` of `easel-project.json`.
class PreviewSettings {
public:
    explicit PreviewSettings(const Document& document);

    const std::filesystem::path& projectRoot() const { return projectRoot_; }

    // Each of the following accesses the file, and throws `FileError` if it is invalid or cannot be written.

    /// The project-relative name of the file whose canvas hosts the document, or an empty string to infer it.
    std::string readHostName() const;
    void writeHostName(const std::string& name) const;
    std::vector<std::string> listStateNames() const;
    /// Also throws `FileError` if there is no state `name`.
    PreviewState readState(const std::string& name) const;
    /// A null `state` deletes the entry.
    void writeState(const std::string& name, const PreviewState* state) const;

private:
    std::filesystem::path projectRoot_;
    std::string documentName_;
};

} // namespace easel
