#include "inspector/section.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QHash>
#include <QToolButton>

#include "inspector/number_field.h"
#include "runtime/layout/layout_rebuilder.h"
#include "theme/icons.h"
#include "tools/tool_context.h"
#include "widgets/plain_text.h"

namespace easel::editor {
namespace {

QHash<QString, bool>& getExpansionStates() {
    static QHash<QString, bool> states;
    return states;
}

class LayoutSizesSection final : public Section {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit LayoutSizesSection(DocumentTab& tab) : Section(tr("Layout Sizes"), getIcon("rulers")), tab_(tab) {
        const std::array rowLabels{tr("Min"), tr("Preferred"), tr("Flexible")};
        for (std::size_t row = 0; row < rowLabels.size(); ++row) {
            addLabel(rowLabels[row]);
            valueLabels_[row] = new QLabel;
            valueLabels_[row]->setObjectName("sizes." + QString::number(row));
            gridLayout().addWidget(valueLabels_[row], gridLayout().rowCount() - 1, 1);
        }
        setToolTip(tr("The width and height that this node reports to a layout group"));
    }

    void refresh() override {
        SceneBinding& preview = tab_.getPreview();
        const NodeId node = preview.toScene(tab_.activeNode());
        const SizeRequest width = preview.scene().layout().getSizeRequest(node, AxisX);
        const SizeRequest height = preview.scene().layout().getSizeRequest(node, AxisY);
        const std::array members{&SizeRequest::min, &SizeRequest::preferred, &SizeRequest::flexible};
        for (std::size_t row = 0; row < members.size(); ++row) {
            valueLabels_[row]->setText(
                tr("%1 × %2").arg(formatLabelNumber(width.*members[row]), formatLabelNumber(height.*members[row])));
        }
    }

private:
    DocumentTab& tab_;
    std::array<QLabel*, 3> valueLabels_{};
};

} // namespace

Section::Section(const QString& title, const QIcon& titleIcon, bool initiallyExpanded)
    : headerLayout_(new QHBoxLayout) {
    setProperty("role", "section");
    auto* body = new QWidget;
    gridLayout_ = new QGridLayout{body};
    gridLayout_->setContentsMargins(12, 2, 12, 6);
    gridLayout_->setSpacing(4);
    gridLayout_->setColumnStretch(1, 1);

    auto* collapseButton = new QToolButton;
    collapseButton->setIconSize({8, 8});
    collapseButton->setFocusPolicy(Qt::NoFocus);
    collapseButton->setAccessibleName(tr("Collapse %1").arg(title));
    auto* titleButton = new QToolButton;
    titleButton->setProperty("role", "sectionTitle");
    titleButton->setText(" " + escapeMenuText(title));
    titleButton->setIcon(titleIcon);
    titleButton->setIconSize({13, 13});
    titleButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    titleButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    headerLayout_->setContentsMargins(3, 0, 8, 0);
    headerLayout_->setSpacing(0);
    headerLayout_->addWidget(collapseButton);
    headerLayout_->addWidget(titleButton, 1);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setSpacing(0);
    layout->addLayout(headerLayout_);
    layout->addWidget(body);

    const auto setExpanded = [=](bool expanded) {
        body->setHidden(!expanded);
        collapseButton->setIcon(getIcon(expanded ? "chevron-down" : "chevron-right"));
    };
    setExpanded(getExpansionStates().value(title, initiallyExpanded));
    for (const QToolButton* button : {titleButton, collapseButton}) {
        connect(button, &QToolButton::clicked, this,
                [=] { setExpanded(getExpansionStates()[title] = body->isHidden()); });
    }
}

ScrubLabel* Section::addLabel(const QString& text) {
    auto* label = new ScrubLabel{text};
    label->setWordWrap(true);
    QFont boldFont = font();
    boldFont.setWeight(QFont::Bold);
    const int height = QFontMetrics{boldFont}.boundingRect({0, 0, kLabelWidth, 1000}, Qt::TextWordWrap, text).height();
    label->setFixedSize(kLabelWidth, std::max(24, height));
    gridLayout_->addWidget(label, gridLayout_->rowCount(), 0, Qt::AlignTop);
    return label;
}

void Section::addFullWidthRow(QWidget* widget) { gridLayout_->addWidget(widget, gridLayout_->rowCount(), 0, 1, 2); }

void Section::addHint(const QString& text) {
    auto* hint = new QLabel{text};
    hint->setProperty("role", "hint");
    hint->setTextFormat(Qt::PlainText);
    hint->setWordWrap(true);
    addFullWidthRow(hint);
}

Section* createLayoutSizesSection(DocumentTab& tab) { return new LayoutSizesSection{tab}; }

} // namespace easel::editor
