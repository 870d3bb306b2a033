#include "session/preview_manager.h"

#include "project/preview/reveal.h"
#include "runtime/canvas/canvas_update_registry.h"

namespace easel::editor {
namespace {

constexpr float kScreenGap = 260;

ScreenParameters toScreenParameters(const Device& device) { return {device.getPixelSize(), device.insets, device.dpi}; }

void applyDevice(SceneBinding& preview, const Device& device) { preview.setScreen(toScreenParameters(device)); }

} // namespace

PreviewManager::PreviewManager(DocumentSession& session, const Device& device) : session_(session) {
    screens_.push_back({device, nullptr});
    applyDevice(session_.getPreview(), device);
    options_.host = selectHostCanvas(session.document(), session.hostCanvases());
    applyOptions(session_.getPreview());
    if (const DocumentNodeId node =
            revealEmptyPicture(session_.getPreview(), options_.movesRevealedNodes, revealNotes_);
        node != DocumentNodeId::None) {
        options_.revealedNodes = {session.document().node(node).id()};
    }
    // This is connected first, so the previews are up to date before `DocumentTab` is notified of the edit.
    connect(&session, &DocumentSession::changed, this, [this](ChangeEvent event) {
        if (event.hasAny(ChangeType::Structure | ChangeType::Assets)) {
            backdrop_.reset();
        }
        if (event.hasAny(ChangeType::Storage)) {
            applyOptionsToAllPreviews();
        } else if (translator_) {
            localizePreviews();
        }
    });
}

void PreviewManager::applyOptions(SceneBinding& preview) {
    try {
        revealNotes_ = applyPreviewOptions(preview, options_);
    } catch (const std::runtime_error& error) {
        if (!std::exchange(options_.state, std::nullopt)) {
            throw;
        }
        Q_EMIT session_.errorOccurred(tr("The preview state '%1' is not applied: %2")
                                          .arg(toQString(std::exchange(stateName, {})), toQString(error.what())));
        applyOptions(preview);
    }
}

void PreviewManager::applyOptionsToAllPreviews() {
    for (SceneBinding* preview : {playModePreview_.get(), pausedPreview_.get(), &session_.getPreview()}) {
        if (preview != nullptr) {
            applyOptions(*preview);
        }
    }
    for (const Screen& screen : screens_) {
        if (screen.preview) {
            applyOptions(*screen.preview);
        }
    }
    if (translator_) {
        localizePreviews();
    }
}

void PreviewManager::setOptions(PreviewOptions options) {
    options_ = std::move(options);
    applyOptionsToAllPreviews();
    Q_EMIT changed();
}

void PreviewManager::insertBackdrop(const SceneBinding& preview, DrawList& drawList) {
    if (!options_.isAsSaved) {
        (backdrop_ ? *backdrop_ : backdrop_.emplace(session_.document())).insertDrawCalls(preview, drawList);
    }
}

void PreviewManager::setLanguage(const QString& name, LocalizeFunction translator) {
    language_ = name;
    translator_ = std::move(translator);
    localizePreviews();
    if (!translator_ && options_.state) {
        applyOptionsToAllPreviews();
    }
    Q_EMIT changed();
}

void PreviewManager::localizePreviews() {
    localizeScene(session_.getPreview(), translator_);
    for (std::size_t index = 0; index < screenCount(); ++index) {
        if (index != activeIndex_ || getOverridePreview() != nullptr) {
            localizeScene(getDisplayedPreview(index), translator_);
        }
    }
}

PreviewManager::~PreviewManager() = default;

Box PreviewManager::computeScreenBounds(std::size_t index) const {
    // Screens are arranged in two columns and top-aligned within each row.
    constexpr std::size_t columnCount = 2;
    const auto computeTopLeft = [this](std::size_t screenIndex) {
        Vec2 corner{0};
        for (std::size_t row = 0; row < screenIndex / columnCount; ++row) {
            corner.y -=
                std::max(device(row * columnCount).getPixelSize().y, device(row * columnCount + 1).getPixelSize().y) +
                kScreenGap;
        }
        for (std::size_t leftIndex = 0; screenIndex % columnCount == 1 && leftIndex < screenCount();
             leftIndex += columnCount) {
            corner.x = std::max(corner.x, device(leftIndex).getPixelSize().x + kScreenGap);
        }
        return corner;
    };
    const Vec2 size = device(index).getPixelSize();
    const Vec2 minCorner =
        computeTopLeft(index) - computeTopLeft(activeIndex_) + Vec2{0, device().getPixelSize().y - size.y};
    return {minCorner, minCorner + size};
}

SceneBinding& PreviewManager::getDisplayedPreview(std::size_t index) {
    SceneBinding* screenPreview = index == activeIndex_ ? getOverridePreview() : screens_[index].preview.get();
    if (screenPreview == nullptr) {
        return session_.getPreview();
    }
    screenPreview->scene().update();
    return *screenPreview;
}

Task<std::unique_ptr<SceneBinding>> PreviewManager::createDevicePreview(Device device) {
    std::unique_ptr<SceneBinding> preview = co_await session_.createPreview(toScreenParameters(device));
    applyOptions(*preview);
    if (translator_) {
        localizeScene(*preview, translator_);
    }
    preview->scene().update();
    co_return preview;
}

void PreviewManager::setDevice(const Device& device) {
    screens_[activeIndex_].device = device;
    applyActiveDevice();
    Q_EMIT screenLayoutChanged();
}

void PreviewManager::activateScreen(std::size_t index) {
    setPlaying(false);
    screens_[activeIndex_].preview = std::move(screens_[index].preview);
    applyDevice(*screens_[activeIndex_].preview, device());
    activeIndex_ = index;
    applyActiveDevice();
}

void PreviewManager::applyActiveDevice() {
    applyDevice(session_.getPreview(), device());
    if (SceneBinding* overridePreview = getOverridePreview()) {
        applyDevice(*overridePreview, device());
    }
    session_.setScreenSize(device().getPixelSize());
}

Task<> PreviewManager::addScreens(std::vector<Device> devices) {
    for (const Device& addedDevice : devices) {
        std::unique_ptr<SceneBinding> preview = co_await createDevicePreview(addedDevice);
        screens_.push_back({addedDevice, std::move(preview)});
    }
    Q_EMIT changed();
    Q_EMIT screenLayoutChanged();
}

void PreviewManager::removeScreen(std::size_t index) {
    if (index != activeIndex_) {
        screens_.erase(screens_.begin() + static_cast<std::ptrdiff_t>(index));
        activeIndex_ -= index < activeIndex_ ? 1 : 0;
        Q_EMIT changed();
        Q_EMIT screenLayoutChanged();
    }
}

Task<> PreviewManager::setPlaying(bool playing) {
    if (playing != isPlaying()) {
        std::unique_ptr<SceneBinding> preview;
        if (playing) {
            preview = co_await createDevicePreview(device());
        }
        Q_EMIT aboutToReplaceActivePreview();
        playModePreview_ = std::move(preview);
        Q_EMIT activePreviewReplaced();
        Q_EMIT changed();
    }
}

Task<> PreviewManager::setPaused(bool paused) {
    Scene& scene = getActivePreview().scene();
    scene.updateRegistry().setPaused(paused);
    scene.update();
    if (paused && getOverridePreview() == nullptr) {
        std::unique_ptr<SceneBinding> preview = co_await createDevicePreview(device());
        pausedPreview_ = session_.exchangePreview(std::move(preview));
    } else if (!paused && pausedPreview_) {
        session_.exchangePreview(std::move(pausedPreview_));
    }
}

void PreviewManager::releasePreviews() {
    backdrop_.reset();
    playModePreview_.reset();
    pausedPreview_.reset();
    for (Screen& screen : screens_) {
        screen.preview.reset();
    }
}

Task<> PreviewManager::rebuildPreviews() {
    applyDevice(session_.getPreview(), device());

    for (std::size_t index = 0; index < screenCount(); ++index) {
        if (index != activeIndex_) {
            screens_[index].preview = co_await createDevicePreview(device(index));
        }
    }
    if (translator_) {
        localizePreviews();
    }
    Q_EMIT changed();
}

} // namespace easel::editor
