#pragma once

#include <QAbstractListModel>

#include "session/document_tab.h"

namespace easel::editor {

/// Lists the nodes whose name contains every word of the query, or that have a component whose type name equals the
/// query.
class MatchModel final : public QAbstractListModel, private DocumentListener {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// A null `tab` or an empty `query` matches nothing. Call this with a null `tab` before the tab or its document is
    /// destroyed.
    void setQuery(const DocumentTab* tab, const QString& query);
    /// Repeats the search if an edit may have changed the matches.
    void refreshIfStale();
    DocumentNodeId getNode(const QModelIndex& index) const { return nodes_[static_cast<std::size_t>(index.row())]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : fetchedRowCount_; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    void setMatches(std::vector<DocumentNodeId> nodes);

    void onValueChanged(const PropertyRef& target) override {
        isStale_ |= target.property == &getMemberProperty<&Node::name>();
    }
    void onMoved(DocumentNodeId /*node*/) override { isStale_ = true; }
    void onInserted(DocumentNodeId /*node*/) override { isStale_ = true; }
    void onRemoved(DocumentNodeId /*node*/) override { isStale_ = true; }
    void onComponentAdded(DocumentNodeId /*node*/, std::size_t /*index*/) override { isStale_ = true; }
    void onComponentRemoving(DocumentNodeId /*node*/, std::size_t /*index*/) override { isStale_ = true; }

    /// Null if the query is empty.
    const DocumentTab* tab_ = nullptr;
    QString query_;
    bool isStale_ = false;
    std::vector<DocumentNodeId> nodes_;
    /// A view lays out every row of its model, so rows are fetched incrementally as it scrolls.
    int fetchedRowCount_ = 0;
};

} // namespace easel::editor
