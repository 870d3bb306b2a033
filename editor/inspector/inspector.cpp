#include "inspector/inspector.h"

#include <QVBoxLayout>

#include "assets/asset_library.h"
#include "i18n/terms.h"
#include "inspector/component_edits.h"
#include "inspector/selection_page.h"
#include "runtime/component_registry.h"
#include "theme/icons.h"
#include "widgets/empty_state.h"
#include "widgets/search_popup.h"

namespace easel::editor {
namespace {

constexpr int kLayoutDelayMs = 30;

QVBoxLayout* createMarginlessLayout(QWidget* widget) {
    auto* layout = new QVBoxLayout{widget};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

Inspector::Inspector(QWidget* parent)
    : QScrollArea(parent), headerContainer_(new QWidget), emptyState_(new QWidget), footerContainer_(new QWidget) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar is always visible so that field widths do not change with the selection.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(330);
    setWidget(new QWidget);
    mainLayout_ = createMarginlessLayout(widget());
    for (QWidget* container : {headerContainer_, emptyState_, footerContainer_}) {
        createMarginlessLayout(container);
        mainLayout_->addWidget(container);
    }
    mainLayout_->addStretch(1);
    emptyState_->layout()->setContentsMargins(0, 80, 0, 0);
    emptyState_->layout()->addWidget(createEmptyState(
        "bounding-box", tr("Nothing is selected"), tr("Click something in the viewport or the hierarchy to edit it.")));
    refresh();
}

void Inspector::setTab(DocumentTab* tab) {
    if (tab_ != nullptr) {
        page_->clearFieldFocus();
        tab_->disconnect(this);
        AssetLibrary::getInstance(*tab_).disconnect(this);
        // The page references the tab, which may be about to be destroyed.
        delete std::exchange(page_, nullptr);
    }
    tab_ = tab;
    if (tab != nullptr) {
        page_ = new SelectionPage{*tab};
        mainLayout_->insertWidget(1, page_);
        connect(page_, &SelectionPage::addRequested, this, &Inspector::openComponentPicker);
        // The connection is queued because a command can reload the document, which destroys the button that requested
        // it.
        connect(page_, &SelectionPage::commandRequested, this, &Inspector::commandRequested, Qt::QueuedConnection);
        connect(tab, &DocumentTab::selectionChanged, this, &Inspector::refresh);
        connect(tab, &DocumentTab::changed, this, [this](ChangeEvent event) {
            if (event.hasAny(ChangeType::Storage)) {
                page_->invalidateSections();
            }
            refresh();
        });
        connect(&AssetLibrary::getInstance(*tab), &AssetLibrary::thumbnailReady, this, &Inspector::refresh);
    }
    refresh();
}

void Inspector::focusInEvent(QFocusEvent* /*event*/) {
    if (auto* nameField = findChild<QWidget*>("Node.name")) {
        nameField->setFocus(Qt::TabFocusReason);
    }
}

void Inspector::addHeader(QWidget* header) { headerContainer_->layout()->addWidget(header); }

void Inspector::addFooter(QWidget* footer) { footerContainer_->layout()->addWidget(footer); }

void Inspector::refresh() {
    if (page_ != nullptr) {
        page_->refresh();
    }
    const bool hasSelection = tab_ != nullptr && !tab_->selection().empty();
    headerContainer_->setVisible(hasSelection);
    emptyState_->setVisible(!hasSelection);
    footerContainer_->setVisible(hasSelection);
}

void Inspector::openComponentPicker() {
    if (page_ == nullptr || page_->isHidden()) {
        return;
    }
    std::vector<SearchPopup::Entry> entries;
    for (const ObjectType* type : getComponentTypes()) {
        entries.push_back({getComponentIcon(type->name()),
                           getDisplayName(type->name()),
                           {},
                           [this, type] {
                               addComponentToSelection(*tab_, *type);
                               // Scrolls after a delay so that the new section is laid out first.
                               QTimer::singleShot(kLayoutDelayMs, this, [this] {
                                   if (page_ != nullptr) {
                                       ensureWidgetVisible(&page_->addButton());
                                   }
                               });
                           },
                           toQString(type->name())});
    }
    QWidget& button = page_->addButton();
    ensureWidgetVisible(&button);
    (new SearchPopup{button, tr("Search components"), std::move(entries), {button.width(), 320}})->open();
}

} // namespace easel::editor
