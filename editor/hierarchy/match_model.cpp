#include "hierarchy/match_model.h"

#include "hierarchy/hierarchy_model.h"
#include "i18n/terms.h"
#include "runtime/component_registry.h"
#include "widgets/plain_text.h"
#include "widgets/search_matcher.h"

namespace easel::editor {
namespace {

constexpr int kFetchBatchSize = 1000;

std::vector<DocumentNodeId> findMatchingNodes(const Document& document, const QString& query) {
    const auto equalsQuery = [&](QAnyStringView name) {
        return QAnyStringView::compare(name, query, Qt::CaseInsensitive) == 0;
    };
    const ObjectType* queriedType = nullptr;
    for (const ObjectType* type : getComponentTypes()) {
        queriedType =
            equalsQuery(toQString(type->name())) || equalsQuery(getDisplayName(type->name())) ? type : queriedType;
    }
    const auto matchesComponent = [&](const DocumentComponent& component) {
        return component.unknownScriptName ? equalsQuery(*component.unknownScriptName)
                                           : queriedType != nullptr && &component.values->type() == queriedType;
    };
    const SearchMatcher words{query};
    std::vector<DocumentNodeId> matches;
    document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId id) {
        const DocumentNode& node = document.node(id);
        if (id != DocumentNodeId::Top && document.containsUi(id) &&
            (words.matchesUtf8(node.gameObject.name) || std::ranges::any_of(node.components, matchesComponent))) {
            matches.push_back(id);
        }
    });
    return matches;
}

} // namespace

void MatchModel::setQuery(const DocumentTab* tab, const QString& query) {
    if (tab_ != nullptr) {
        tab_->document().removeListener(*this);
    }
    tab_ = query.isEmpty() ? nullptr : tab;
    query_ = query;
    if (tab_ != nullptr) {
        tab_->document().addListener(*this);
    }
    setMatches(tab_ != nullptr ? findMatchingNodes(tab_->document(), query_) : std::vector<DocumentNodeId>{});
}

void MatchModel::refreshIfStale() {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    if (std::vector<DocumentNodeId> nodes = findMatchingNodes(tab_->document(), query_); nodes != nodes_) {
        setMatches(std::move(nodes));
    } else if (fetchedRowCount_ > 0) {
        Q_EMIT dataChanged(index(0), index(fetchedRowCount_ - 1));
    }
}

void MatchModel::setMatches(std::vector<DocumentNodeId> nodes) {
    beginResetModel();
    nodes_ = std::move(nodes);
    fetchedRowCount_ = std::min(kFetchBatchSize, static_cast<int>(nodes_.size()));
    isStale_ = false;
    endResetModel();
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole: return tab_->getNodeName(getNode(index));
    case Qt::DecorationRole: return getNodeIcon(tab_->document().node(getNode(index)));
    case Qt::ToolTipRole: return escapeTooltip(toQString(tab_->document().getNodePath(getNode(index))));
    default: return {};
    }
}

bool MatchModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && fetchedRowCount_ < std::ssize(nodes_);
}

void MatchModel::fetchMore(const QModelIndex& /*parent*/) {
    const int newRowCount = std::min(fetchedRowCount_ + kFetchBatchSize, static_cast<int>(nodes_.size()));
    beginInsertRows({}, fetchedRowCount_, newRowCount - 1);
    fetchedRowCount_ = newRowCount;
    endInsertRows();
}

} // namespace easel::editor
