#include "actions/removal_prompt.h"

#include <QCoreApplication>

#include "project/removal_impact.h"
#include "session/document_tab.h"
#include "tasks/progress_dialog.h"
#include "widgets/confirmation_dialog.h"

namespace easel::editor {
namespace {

struct RemovalPromptTranslations {
    Q_DECLARE_TR_FUNCTIONS(RemovalPromptTranslations)
};

} // namespace

Task<std::vector<std::string>> describeBreakageInOtherFiles(DocumentTab& tab, std::set<ObjectRef> objects) {
    if (objects.empty() || tab.session().isUntitled()) {
        co_return {};
    }
    co_return co_await runWithProgress(
        {RemovalPromptTranslations::tr("Checking the files that use this one…")},
        [&objects, snapshot = tab.session().takeSnapshot(), usageIndex = tab.usageIndex] {
            return describeExternalBreakage(*snapshot, objects, *usageIndex);
        });
}

Task<std::vector<std::string>> describeBreakage(DocumentTab& tab, std::set<ObjectRef> objects) {
    std::vector<std::string> lines = describeLocalBreakage(tab.document(), objects);
    lines.append_range(co_await describeBreakageInOtherFiles(tab, std::move(objects)));
    co_return lines;
}

Task<bool> confirmRemoval(DocumentTab& tab, QString name, std::set<ObjectRef> objects) {
    const std::vector<std::string> lines = co_await describeBreakage(tab, std::move(objects));
    co_return lines.empty() ||
        requestConfirmation({RemovalPromptTranslations::tr("Delete %1").arg(name),
                             RemovalPromptTranslations::tr("Deleting %1 will break the following:").arg(name),
                             RemovalPromptTranslations::tr("Delete"), lines});
}

} // namespace easel::editor
