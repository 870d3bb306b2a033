#pragma once

#include <QString>

namespace easel::editor {

/// The stable name of an action that code outside its menu references. A misspelled constant does not compile.
struct ActionId {
    const char* name = nullptr;

    operator QString() const { return QString::fromLatin1(name); }
};

namespace action_ids {

/// Stands for a separator in a list of ids.
inline constexpr ActionId kSeparator;

inline constexpr ActionId kActive{"active"};
inline constexpr ActionId kActualSize{"actualSize"};
inline constexpr ActionId kAlignBottom{"alignBottom"};
inline constexpr ActionId kAlignCenter{"alignCenter"};
inline constexpr ActionId kAlignLeft{"alignLeft"};
inline constexpr ActionId kAlignMiddle{"alignMiddle"};
inline constexpr ActionId kAlignRight{"alignRight"};
inline constexpr ActionId kAlignTop{"alignTop"};
inline constexpr ActionId kApplyInstance{"applyInstance"};
inline constexpr ActionId kCopy{"copy"};
inline constexpr ActionId kCut{"cut"};
inline constexpr ActionId kDelete{"delete"};
inline constexpr ActionId kDistributeX{"distributeX"};
inline constexpr ActionId kDistributeY{"distributeY"};
inline constexpr ActionId kDuplicate{"duplicate"};
inline constexpr ActionId kFit{"fit"};
inline constexpr ActionId kFrameSelection{"frameSelection"};
inline constexpr ActionId kGrid{"grid"};
inline constexpr ActionId kGroup{"group"};
inline constexpr ActionId kHide{"hide"};
inline constexpr ActionId kLock{"lock"};
inline constexpr ActionId kMakePrefab{"makePrefab"};
inline constexpr ActionId kNew{"new"};
inline constexpr ActionId kOpen{"open"};
inline constexpr ActionId kOpenSource{"openSource"};
inline constexpr ActionId kPalette{"palette"};
inline constexpr ActionId kPaste{"paste"};
inline constexpr ActionId kPasteAsChild{"pasteAsChild"};
inline constexpr ActionId kPlay{"play"};
inline constexpr ActionId kRedo{"redo"};
inline constexpr ActionId kRename{"rename"};
inline constexpr ActionId kRevertInstance{"revertInstance"};
inline constexpr ActionId kRotateScreen{"rotateScreen"};
inline constexpr ActionId kSave{"save"};
inline constexpr ActionId kSideBySide{"sideBySide"};
inline constexpr ActionId kSnapping{"snapping"};
inline constexpr ActionId kUndo{"undo"};
inline constexpr ActionId kUngroup{"ungroup"};
inline constexpr ActionId kUnpack{"unpack"};
inline constexpr ActionId kWrapInColumn{"wrapInColumn"};
inline constexpr ActionId kWrapInGrid{"wrapInGrid"};
inline constexpr ActionId kWrapInRow{"wrapInRow"};
inline constexpr ActionId kZoomIn{"zoomIn"};
inline constexpr ActionId kZoomOut{"zoomOut"};

} // namespace action_ids
} // namespace easel::editor
