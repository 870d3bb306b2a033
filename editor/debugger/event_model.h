#pragma once

#include <QAbstractItemModel>
#include <QIcon>

#include "debugger/debug_session.h"

namespace easel::editor {

/// A tree model of one frame's events, in which each event is a child of the event that caused it.
class EventModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { EventColumn, NodeColumn, PhaseColumn };

    EventModel(DebugSession& debugSession, QObject* parent);

    /// Stores a copy of `frame`. Returns false if the model already has that frame with the same event count.
    bool setFrame(const TracedFrame& frame);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return PhaseColumn + 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<std::size_t>& getChildEvents(const QModelIndex& index) const;
    QString formatCell(const TracedEvent& event, int column) const;

    DebugSession& debugSession_;
    TracedFrame frame_;
    std::vector<std::vector<std::size_t>> childEvents_{1};
};

} // namespace easel::editor
