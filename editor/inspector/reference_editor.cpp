#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>

#include "assets/asset_browser.h"
#include "assets/asset_library.h"
#include "assets/border_editor.h"
#include "hierarchy/hierarchy_model.h"
#include "inspector/number_field.h"
#include "inspector/property_editor.h"
#include "runtime/text/text.h"
#include "theme/icons.h"
#include "widgets/field_button.h"
#include "widgets/search_popup.h"

namespace easel::editor {
namespace {

class NodeEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit NodeEditor(const Binding& binding) : PropertyEditor(binding) {
        addControl(button_);
        selectButton_ = addButton("select", getIcon("bullseye"), tr("Select the referenced node"));
        connect(button_, &QToolButton::clicked, this, [this] { openPicker(); });
        connect(selectButton_, &QToolButton::clicked, this,
                [this] { tab().setSelection(getReferencedNode(getAuthoredValue())); });
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        const DocumentNodeId node = getReferencedNode(value);
        const bool hasNode = !mixed && tab().containsUiNode(node);
        selectButton_->setEnabled(hasNode);
        if (hasNode) {
            button_->setContent(tab().getNodeName(node), getNodeIcon(tab().document().node(node)),
                                toQString(tab().document().getNodePath(node)));
        } else {
            button_->setContent(mixed ? kMixedValueText : QString{});
        }
    }

private:
    void openPicker() {
        const Document& document = tab().document();
        std::vector<SearchPopup::Entry> entries{{{}, tr("None"), {}, [this] { commitValue(NodeId::None); }}};
        const std::string_view type = document.storage->rules().getReferenceType(
            document.node(targets().back().node).getComponent(targets().back().componentIndex), getProperty());
        const auto addEntryIfCompatible = [&](DocumentNodeId node) {
            const auto isCompatible = [&](const DocumentComponent& component) { return component.isA(type); };
            if (tab().containsUiNode(node) && (getProperty().targetTypeName.empty() ||
                                               std::ranges::any_of(document.node(node).components, isCompatible))) {
                entries.push_back({getNodeIcon(document.node(node)), tab().getNodeName(node),
                                   toQString(document.getNodePath(document.tree().parent(node))),
                                   [this, node] { commitValue(toStoredReference(node)); }});
            }
        };
        // Lists the subtree of `ownerNode` first, because components usually reference their descendants.
        const DocumentNodeId ownerNode = targets().back().node;
        document.tree().visitSubtree(ownerNode, addEntryIfCompatible);
        document.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
            if (!document.tree().contains(ownerNode, node)) {
                addEntryIfCompatible(node);
            }
        });
        (new SearchPopup{*this, tr("Search nodes"), std::move(entries)})->open();
    }

    FieldButton* button_ = new FieldButton;
    QToolButton* selectButton_ = nullptr;
};

class AssetEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit AssetEditor(const Binding& binding) : PropertyEditor(binding) {
        setAcceptDrops(true);
        addControl(button_);
        connect(button_, &QToolButton::clicked, this, [this] {
            openAssetPicker(*this, tab(), getProperty().kind, [this](const QString& name) { selectAsset(name); });
        });
        if (getProperty().kind == ValueKind::Sprite) {
            borderButton_ = addButton("border", getIcon("border-inner"), tr("Edit the nine-slice border"));
            connect(borderButton_, &QToolButton::clicked, this,
                    [this] { openBorderEditor(tab(), std::get<AssetPtr>(getAuthoredValue()), *window()); });
        }
    }

protected:
    void displayValue(const Value& value, bool mixed) override {
        const AssetPtr asset = mixed ? nullptr : std::get<AssetPtr>(value);
        if (borderButton_ != nullptr) {
            borderButton_->setEnabled(asset && hasEditableBorder(*asset));
        }
        if (!asset) {
            const bool nullFontHidesText =
                &getProperty() == &getMemberProperty<&Text::font>() && tab().document().settings.emulatesUnityBugs;
            button_->setContent(
                mixed ? kMixedValueText
                      : (getProperty().kind == ValueKind::Font && !nullFontHidesText ? tr("Default") : QString{}));
        } else if (const QString name = toQString(asset->name); asset->missing) {
            button_->setContent(getShortAssetName(name), getIcon("exclamation-triangle-fill", &Theme::warning),
                                tr("Missing: %1").arg(name));
        } else {
            button_->setContent(getShortAssetName(name), AssetLibrary::getInstance(tab()).getThumbnail(asset), name);
        }
    }

    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->mimeData()->urls().size() == 1); }
    void dropEvent(QDropEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        selectAsset(toAssetName(event->mimeData()->urls().constFirst()));
    }

private:
    void selectAsset(const QString& name) {
        tab().runReportingErrors([&] {
            const AssetPtr asset =
                name.isEmpty() ? nullptr : AssetLibrary::getInstance(tab()).loadAsset(getProperty().kind, name);
            tab().applyEdit(getUndoDescription(), assignAsset(tab().document(), targets(), asset));
        });
    }

    FieldButton* button_ = new FieldButton;
    QToolButton* borderButton_ = nullptr;
};

} // namespace

PropertyEditor* createReferenceEditor(const PropertyEditor::Binding& binding) {
    if (binding.targets.front().property->kind == ValueKind::Node) {
        return new NodeEditor{binding};
    }
    return new AssetEditor{binding};
}

} // namespace easel::editor
