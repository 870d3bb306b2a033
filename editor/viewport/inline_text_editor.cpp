#include "viewport/inline_text_editor.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include "runtime/text/text_graphic.h"
#include "tools/handle.h"
#include "widgets/text_box.h"

namespace easel::editor {
namespace {

std::optional<PropertyRef> findLocalTextProperty(const Document& document, DocumentNodeId node) {
    return findEnabledProperty(document, node, TextGraphic::staticType(), "text");
}

class InlineTextEditor final : public TextBox {
public:
    InlineTextEditor(DocumentTab& tab, const PropertyRef& target, QWidget& viewport)
        : TextBox(&viewport), tab_(tab), gestureId_(tab.createGestureId()) {
        setObjectName("textInPlace");
        setAccessibleName(ToolTranslations::tr("Text"));
        setAttribute(Qt::WA_DeleteOnClose);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setValue(toQString(std::get<std::string>(tab.document().getValue(target))));
        connect(this, &TextBox::edited, this, [this, target] {
            const QScopedValueRollback editingGuard{isApplyingEdit_, true};
            tab_.applyEdit(ToolTranslations::tr("Edit %1").arg(tab_.getNodeName(target.node)),
                           Command{}.setValue(target, value().toStdString()), gestureId_);
        });
        connect(&tab, &DocumentTab::selectionChanged, this, &QWidget::close);
        // An external edit, such as Undo from the toolbar, may have changed the text or removed its component.
        connect(&tab, &DocumentTab::changed, this, [this](ChangeEvent event) {
            const bool isImageReload = event.hasAny(ChangeType::Assets) && !event.hasAny(ChangeType::Storage);
            if (!isApplyingEdit_ && !isImageReload) {
                finishEditing();
            }
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool isCommitKey = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                                 !event->modifiers().testFlag(Qt::ShiftModifier);
        if (event->key() == Qt::Key_Escape) {
            tab_.cancelGesture(gestureId_);
        }
        if (isCommitKey || event->key() == Qt::Key_Escape) {
            finishEditing();
        } else {
            TextBox::keyPressEvent(event);
        }
        // Accept the event so that unhandled keys do not propagate to the viewport.
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        TextBox::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
            close();
        }
    }

private:
    void finishEditing() {
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        close();
    }

    DocumentTab& tab_;
    DocumentTab::GestureId gestureId_;
    bool isApplyingEdit_ = false;
};

} // namespace

std::optional<PropertyRef> findTextProperty(const DocumentTab& tab, DocumentNodeId node) {
    if (const std::optional<PropertyRef> localText = findLocalTextProperty(tab.document(), node)) {
        return localText;
    }
    std::optional<PropertyRef> label;
    for (const DocumentNodeId child : tab.tree().children(node)) {
        if (const std::optional<PropertyRef> text = findLocalTextProperty(tab.document(), child)) {
            if (std::exchange(label, text)) {
                return std::nullopt;
            }
        }
    }
    return label;
}

QWidget* openInlineTextEditor(const ToolContext& context, const PropertyRef& textProperty, QWidget& viewport) {
    auto* editor = new InlineTextEditor{context.tab, textProperty, viewport};
    const TransformedRect textRect = context.computeNodeRect(textProperty.node);
    auto* graphic = context.tab.getPreview().scene().find<TextGraphic>(context.toSceneNode(textProperty.node));
    const int fontSize =
        std::clamp(qRound(graphic->computeFittedFontSize() * context.computeViewScale(textRect.toScreen)), 12, 48);
    editor->setStyleSheet(QString{"font-size: %1px"}.arg(fontSize));

    const Box bounds = textRect.toScreen.mapBounds(textRect.rect);
    const QRectF visibleRect =
        QRectF{context.camera().toWidget(bounds.low), context.camera().toWidget(bounds.high)}.normalized() &
        viewport.rect();
    const auto lineCount = static_cast<int>(editor->value().count('\n')) + 1;
    QRect editorRect{0, 0, std::max(qRound(visibleRect.width()), 180),
                     std::max(qRound(visibleRect.height()), qRound(fontSize * 1.25 * lineCount) + 14)};
    editorRect.setSize(editorRect.size().boundedTo(viewport.size()));
    editorRect.moveCenter(visibleRect.isEmpty() ? viewport.rect().center() : visibleRect.center().toPoint());
    editorRect.moveTo(std::clamp(editorRect.x(), 0, viewport.width() - editorRect.width()),
                      std::clamp(editorRect.y(), 0, viewport.height() - editorRect.height()));
    editor->setGeometry(editorRect);
    editor->selectAll();
    editor->show();
    editor->setFocus();
    return editor;
}

} // namespace easel::editor
