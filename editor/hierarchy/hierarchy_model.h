#pragma once

#include <QAbstractItemModel>
#include <QIcon>

#include "session/document_tab.h"

namespace easel::editor {

/// Returns the icon of the component that best characterizes `node`.
QIcon getNodeIcon(const DocumentNode& node);

/// An item model that reads a document's tree without copying it. Every change is signaled per row, so the model is
/// never reset.
class HierarchyModel final : public QAbstractItemModel, private DocumentListener {
    Q_OBJECT

public:
    explicit HierarchyModel(DocumentTab& tab);
    ~HierarchyModel() override;

    /// An invalid `index` maps to `NodeId::Top`.
    static DocumentNodeId toNodeId(const QModelIndex& index) {
        return index.isValid() ? makeDocumentNodeId(index.internalId()) : DocumentNodeId::Top;
    }
    QModelIndex toModelIndex(DocumentNodeId node) const;
    /// Returns true while rows are being inserted, removed or moved, when the document is in the middle of an edit.
    bool isChanging() const { return isChanging_; }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void onValueChanged(const PropertyRef& target) override;
    void onMoving(DocumentNodeId node, DocumentNodeId parent, std::size_t index) override;
    void onMoved(DocumentNodeId node) override;
    void onInserting(DocumentNodeId node, DocumentNodeId parent, std::size_t index) override;
    void onInserted(DocumentNodeId node) override;
    void onRemoving(DocumentNodeId node) override;
    void onRemoved(DocumentNodeId node) override;
    bool isActive(DocumentNodeId node) const;

    DocumentTab& tab_;
    const DocumentHierarchy& tree_;
    bool isChanging_ = false;
};

} // namespace easel::editor
