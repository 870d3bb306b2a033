#pragma once

#include "commands.h"
#include "document/property_path.h"
#include "document/scene_binding.h"
#include "formats/document_file.h"
#include "output.h"
#include "project/preview/preview_options.h"

namespace easel::cli {

/// The input file of a subcommand. The destructor prints its warnings to standard error.
class InputFile : public DocumentFile {
public:
    explicit InputFile(const Arguments& arguments);
    ~InputFile();
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    /// Returns the scene binding, which is created and laid out at `--size` on first use.
    SceneBinding& getPreview();

private:
    const Arguments& arguments_;
    std::unique_ptr<SceneBinding> binding_;
};

/// Returns the host canvas, the state and the revealed nodes that `arguments` select for `document`.
PreviewOptions createPreviewOptions(const Document& document, const Arguments& arguments);

/// Creates a scene binding for `document` and lays it out on the screen that `arguments` describes.
std::unique_ptr<SceneBinding> createBinding(Document& document, const Arguments& arguments);
Vec2 parseScreenSize(const std::string& text);

/// Parses two numbers separated by one of `separators`, such as `1920x1080` or `10,20`.
std::optional<Vec2> parsePair(std::string_view text, std::string_view separators);

/// Applies `assignment`, which has the form `PROPERTY=VALUE`. Returns the property, or `std::nullopt` for a raw field
/// of a script.
std::optional<PropertyAddress> applyAssignment(Document& document, DocumentNodeId node, std::string_view assignment);
/// Throws `FileError` unless `outputPath` has `extension`, so that a typo cannot overwrite a file of another type.
void requireExtension(const std::string& outputPath, const std::string& extension);

} // namespace easel::cli
