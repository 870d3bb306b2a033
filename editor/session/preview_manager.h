#pragma once

#include <set>

#include "analysis/locale/localize.h"
#include "project/preview/backdrop.h"
#include "project/preview/preview_options.h"
#include "session/device.h"
#include "session/document_session.h"

namespace easel::editor {

/// Manages the adjacent preview screens of one document. The active screen uses the preview of the `DocumentSession`,
/// on which tools and panels operate. The other screens receive the same edits.
class PreviewManager final : public QObject {
    Q_OBJECT

public:
    PreviewManager(DocumentSession& session, const Device& device);
    ~PreviewManager() override;

    std::size_t screenCount() const { return screens_.size(); }
    std::size_t activeIndex() const { return activeIndex_; }
    const Device& device(std::size_t index) const { return screens_[index].device; }
    const Device& device() const { return device(activeIndex_); }
    /// Returns the bounds of screen `index` in the pixel coordinates of the active screen.
    Box computeScreenBounds(std::size_t index) const;
    /// Returns the updated preview that is drawn on screen `index`. In play mode, the active screen displays the play
    /// mode scene.
    SceneBinding& getDisplayedPreview(std::size_t index);

    SceneBinding& getActivePreview() { return getDisplayedPreview(activeIndex_); }

    /// Sets the device of the active screen.
    void setDevice(const Device& device);
    void activateScreen(std::size_t index);
    Task<> addScreens(std::vector<Device> devices);
    /// Does nothing if `index` is the active screen.
    void removeScreen(std::size_t index);

    /// Play mode uses a separate scene, which is discarded when play mode ends.
    bool isPlaying() const { return playModePreview_ != nullptr; }
    Task<> setPlaying(bool playing);

    /// Pauses the displayed scene. Tools then use a separate scene, because values that they computed from a stale
    /// layout would be saved.
    Task<> setPaused(bool paused);

    /// Displays all texts translated by `translator`. An empty `translator` restores the source texts.
    void setLanguage(const QString& name, LocalizeFunction translator);
    /// The preview language, or an empty string if texts are not translated.
    const QString& language() const { return language_; }

    const PreviewOptions& options() const { return options_; }
    /// Applies `options` to all previews. If its state does not fit the document, continues without it and reports
    /// that.
    void setOptions(PreviewOptions options);
    /// One sentence for each value that is overridden to reveal a node.
    const std::vector<std::string>& revealNotes() const { return revealNotes_; }
    /// The name under which `options().state` is stored, or an empty string.
    std::string stateName;
    /// Adds the cameras' clear colors and the sprites to `drawList`, which is from `preview`.
    void insertBackdrop(const SceneBinding& preview, DrawList& drawList);

    /// `releasePreviews` destroys the previews that reference the document before a reload. `rebuildPreviews` recreates
    /// them afterward.
    void releasePreviews();
    Task<> rebuildPreviews();

Q_SIGNALS:
    void changed();
    /// Emitted when the size or number of screens changes.
    void screenLayoutChanged();
    /// Emitted before and after the result of `getActivePreview` changes, when play mode starts or stops.
    void aboutToReplaceActivePreview();
    void activePreviewReplaced();

private:
    struct Screen {
        Device device;
        /// Null for the active screen.
        std::unique_ptr<SceneBinding> preview;
    };

    Task<std::unique_ptr<SceneBinding>> createDevicePreview(Device device);
    /// Returns the preview that the active screen displays instead of the session's, or `nullptr` if there is none.
    SceneBinding* getOverridePreview() const {
        return playModePreview_ ? playModePreview_.get() : pausedPreview_.get();
    }
    void applyActiveDevice();
    void localizePreviews();
    void applyOptions(SceneBinding& preview);
    void applyOptionsToAllPreviews();

    DocumentSession& session_;

    std::vector<Screen> screens_;
    std::size_t activeIndex_ = 0;
    std::unique_ptr<SceneBinding> playModePreview_;
    std::unique_ptr<SceneBinding> pausedPreview_;
    PreviewOptions options_{.movesRevealedNodes = false};
    std::vector<std::string> revealNotes_;
    /// Created on first use, and reset when the document's structure or images change.
    std::optional<Backdrop> backdrop_;
    QString language_;
    LocalizeFunction translator_;
};

} // namespace easel::editor
