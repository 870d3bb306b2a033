#include "debugger/event_model.h"

#include "debugger/debugger_panel.h"
#include "debugger/palette.h"
#include "theme/theme.h"
#include "widgets/plain_text.h"

namespace easel::editor {

EventModel::EventModel(DebugSession& debugSession, QObject* parent)
    : QAbstractItemModel(parent), debugSession_(debugSession) {
    connect(&debugSession, &DebugSession::sceneReplaced, this, [this] { setFrame({}); });
}

bool EventModel::setFrame(const TracedFrame& frame) {
    if (frame.number == frame_.number && frame.events.size() == frame_.events.size()) {
        return false;
    }
    beginResetModel();
    frame_ = frame;
    childEvents_ = frame_.groupEventsByCause();
    endResetModel();
    return true;
}

const std::vector<std::size_t>& EventModel::getChildEvents(const QModelIndex& index) const {
    return index.isValid() ? childEvents_[index.internalId()] : childEvents_.back();
}

QModelIndex EventModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, getChildEvents(parent)[static_cast<std::size_t>(row)])
               : QModelIndex{};
}

QModelIndex EventModel::parent(const QModelIndex& child) const {
    const std::size_t causeIndex =
        child.isValid() ? frame_.events[child.internalId()].causeIndex : TracedEvent::kNoCause;
    if (causeIndex == TracedEvent::kNoCause) {
        return {};
    }
    const std::vector<std::size_t>& siblings =
        childEvents_[std::min(frame_.events[causeIndex].causeIndex, frame_.events.size())];
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, causeIndex) - siblings.begin()), 0,
                       causeIndex);
}

int EventModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(getChildEvents(parent).size());
}

QString EventModel::formatCell(const TracedEvent& event, int column) const {
    if (column == NodeColumn) {
        return debugSession_.getNodeName(event.node);
    }
    if (column == PhaseColumn) {
        return event.phase ? toQString(getPhaseName(*event.phase)) : QString{};
    }
    const std::string detail = formatEventDetail(*debugSession_.getScene(), event);
    return toQString(getEventKindName(event.kind)) + (detail.empty() ? "" : " (" + toQString(detail) + ")");
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    const TracedEvent& event = frame_.events[index.internalId()];
    const std::optional<RebuildFlag> flag = index.column() == EventColumn ? getRebuildFlag(event.kind) : std::nullopt;
    switch (role) {
    case Qt::DisplayRole: return formatCell(event, index.column());
    case Qt::DecorationRole: return flag ? QVariant{createFlagIcon(*flag, !isRebuild(event.kind))} : QVariant{};
    case Qt::ForegroundRole:
        return event.isEaselOnly || index.column() == PhaseColumn ? getTheme().dimText : getTheme().text;
    case kNodeRole: return QVariant::fromValue(event.node);
    case Qt::ToolTipRole: {
        QStringList causeChain;
        for (const std::size_t eventIndex : frame_.getCauseChain(index.internalId())) {
            causeChain << tr("%1 on %2")
                              .arg(formatCell(frame_.events[eventIndex], EventColumn),
                                   formatCell(frame_.events[eventIndex], NodeColumn));
        }
        return escapeTooltip(causeChain.join("\n→ "));
    }
    default: return {};
    }
}

QVariant EventModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QStringList{tr("Event (grouped by cause)"), tr("Node"), tr("Phase")}.value(section)
                                   : QVariant{};
}

} // namespace easel::editor
