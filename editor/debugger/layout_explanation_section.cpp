#include "debugger/layout_explanation_section.h"

#include "analysis/explain.h"
#include "theme/icons.h"
#include "widgets/rich_label.h"

namespace easel::editor {

LayoutExplanationSection::LayoutExplanationSection(DebugSession& debugSession)
    : Section(tr("Why This Size"), getIcon("question-circle")), debugSession_(debugSession), label_(new RichLabel) {
    label_->setObjectName("whyThisSize");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addFullWidthRow(label_);
    connect(&debugSession, &DebugSession::changed, this, &LayoutExplanationSection::refresh);
    connect(&debugSession, &DebugSession::selectionChanged, this, &LayoutExplanationSection::refresh);
}

void LayoutExplanationSection::refresh() {
    SceneBinding* preview = debugSession_.getPreview();
    const NodeId node = preview != nullptr ? preview->toScene(debugSession_.tab()->activeNode()) : NodeId::None;
    if (node == NodeId::None || debugSession_.getConsistentScene() == nullptr) {
        label_->setText(node == NodeId::None ? QString{} : tr("Updates are paused in the middle of a frame."));
        return;
    }
    const auto formatRow = [](const QString& title, const std::string& text, QColor color) {
        return QString{
            "<tr><td style='color:%1;padding-right:10px;white-space:nowrap'>%2</td><td style='color:%3'>%4</td></tr>"}
            .arg(getTheme().label.name(), title, color.name(), toQString(text).toHtmlEscaped());
    };
    QString sizeRows;
    QString positionRows;
    for (const Axis axis : kAxes) {
        const LayoutExplanation explanation = explainLayout(preview->scene(), node, axis);
        sizeRows += formatRow(axis == AxisX ? tr("Width") : tr("Height"), explanation.sizeFormula, getTheme().text);
        for (const std::string& input : explanation.inputs) {
            sizeRows += formatRow({}, input, getTheme().dimText);
        }
        positionRows += formatRow(axis == AxisX ? tr("X") : tr("Y"), explanation.positionFormula, getTheme().text);
    }
    label_->setText("<table cellspacing=0 cellpadding=2>" + sizeRows + positionRows + "</table>");
}

} // namespace easel::editor
