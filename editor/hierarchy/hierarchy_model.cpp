#include "hierarchy/hierarchy_model.h"

#include "analysis/approximations.h"
#include "theme/icons.h"
#include "widgets/plain_text.h"

namespace easel::editor {

QIcon getNodeIcon(const DocumentNode& node) {
    if (!node.prefabName.empty()) {
        return getIcon("box", &Theme::prefabText);
    }
    for (const std::string_view typeName : {"Canvas", "Camera", "Selectable", "ScrollRect", "LayoutGroup", "Graphic"}) {
        for (const DocumentComponent& component : node.components) {
            if (component.isA(typeName)) {
                return getComponentIcon(component.values->type().name());
            }
        }
    }
    return getIcon(node.rect.isPlainTransform ? "square" : "bounding-box");
}

HierarchyModel::HierarchyModel(DocumentTab& tab) : tab_(tab), tree_(tab.tree()) { tab_.document().addListener(*this); }

HierarchyModel::~HierarchyModel() { tab_.document().removeListener(*this); }

QModelIndex HierarchyModel::toModelIndex(DocumentNodeId node) const {
    if (node == DocumentNodeId::Top || node == DocumentNodeId::None) {
        return {};
    }
    return createIndex(static_cast<int>(tree_.siblingIndex(node)), 0, toNodeIndex(node));
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? toModelIndex(tree_.children(toNodeId(parent))[static_cast<std::size_t>(row)])
                                         : QModelIndex{};
}

QModelIndex HierarchyModel::parent(const QModelIndex& child) const {
    return toModelIndex(tree_.parent(toNodeId(child)));
}

int HierarchyModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(tree_.children(toNodeId(parent)).size());
}

bool HierarchyModel::isActive(DocumentNodeId node) const {
    return node == DocumentNodeId::Top ||
           (tab_.document().node(node).gameObject.active && isActive(tree_.parent(node)));
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const DocumentNodeId id = toNodeId(index);
    const DocumentNode& node = tab_.document().node(id);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return tab_.getNodeName(id);
    case Qt::DecorationRole: return getNodeIcon(node);
    case Qt::ToolTipRole: {
        QStringList lines{node.prefabName.empty() ? QStringList{}
                                                  : QStringList{tr("Instance of %1").arg(toQString(node.prefabName))}};
        for (const Approximation& approximation : listNodeApproximations(tab_.getPreview(), id)) {
            lines += toQString(approximation.message);
        }
        return lines.isEmpty() ? QVariant{} : escapeTooltip(lines.join('\n'));
    }
    case Qt::ForegroundRole:
        if (!isActive(id) || !tab_.document().containsUi(id)) {
            return applyAlpha(node.transformIdentity.isInherited() ? getTheme().prefabText : getTheme().text, 120);
        }
        return node.transformIdentity.isInherited() ? getTheme().prefabText : getTheme().text;
    default: return {};
    }
}

bool HierarchyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const DocumentNodeId node = toNodeId(index);
    return role == Qt::EditRole &&
           tab_.applyEdit(tr("Rename %1").arg(tab_.getNodeName(node)),
                          Command{}.setValue(makePropertyRef<&Node::name>(node), value.toString().toStdString()));
}

Qt::ItemFlags HierarchyModel::flags(const QModelIndex& index) const {
    const bool isUi = index.isValid() && tab_.document().containsUi(toNodeId(index));
    return isUi ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

void HierarchyModel::onValueChanged(const PropertyRef& target) {
    if (Node::staticType().hasProperty(*target.property) && tab_.document().hasNode(target.node)) {
        Q_EMIT dataChanged(toModelIndex(target.node), toModelIndex(target.node));
    }
}

void HierarchyModel::onMoving(DocumentNodeId node, DocumentNodeId parent, std::size_t index) {
    const std::size_t row = tree_.siblingIndex(node);
    // `beginMoveRows` expects the destination index before the row is removed.
    const std::size_t destinationRow = parent == tree_.parent(node) && index > row ? index + 1 : index;
    isChanging_ = true;
    beginMoveRows(toModelIndex(tree_.parent(node)), static_cast<int>(row), static_cast<int>(row), toModelIndex(parent),
                  static_cast<int>(destinationRow));
}

void HierarchyModel::onMoved(DocumentNodeId /*node*/) {
    endMoveRows();
    isChanging_ = false;
}

void HierarchyModel::onInserting(DocumentNodeId /*node*/, DocumentNodeId parent, std::size_t index) {
    isChanging_ = true;
    beginInsertRows(toModelIndex(parent), static_cast<int>(index), static_cast<int>(index));
}

void HierarchyModel::onInserted(DocumentNodeId /*node*/) {
    endInsertRows();
    isChanging_ = false;
}

void HierarchyModel::onRemoving(DocumentNodeId node) {
    isChanging_ = true;
    beginRemoveRows(toModelIndex(tree_.parent(node)), toModelIndex(node).row(), toModelIndex(node).row());
}

void HierarchyModel::onRemoved(DocumentNodeId /*node*/) {
    endRemoveRows();
    isChanging_ = false;
}

} // namespace easel::editor
