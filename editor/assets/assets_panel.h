#pragma once

#include <QWidget>

#include "session/document_tab.h"

class QMimeData;

namespace easel::editor {

class AssetBrowser;

/// Lists the assets that can be dragged to the viewport, the hierarchy or an inspector field.
class AssetsPanel final : public QWidget {
    Q_OBJECT

public:
    AssetsPanel();

    /// `tab` may be null.
    void setTab(DocumentTab* tab);

Q_SIGNALS:
    /// Requests that `asset` be added as if it were dropped on the selection.
    void addRequested(const QUrl& asset);
    void openRequested(const QString& path);

private:
    void showContextMenu(QPoint position);

    DocumentTab* tab_ = nullptr;
    AssetBrowser* browser_;
};

} // namespace easel::editor
