#include "i18n/translator.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

#include "i18n/terms.h"

namespace easel::editor {
namespace {

constexpr const char* kLanguageSettingKey = "language";
constexpr const char* kTranslationDirectory = ":/translations";

const Translator* activeTranslator = nullptr;

} // namespace

QStringList getSupportedLanguages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir{kTranslationDirectory}.entryInfoList()) {
        codes += file.baseName().section('_', 1);
    }
    return codes;
}

QString findBestLanguage(const QStringList& preferredLanguages) {
    for (const QString& name : preferredLanguages) {
        const QLocale preferredLocale{name};
        for (const QString& code : getSupportedLanguages()) {
            if (const QLocale supportedLocale{code}; supportedLocale.language() == preferredLocale.language() &&
                                                     supportedLocale.script() == preferredLocale.script()) {
                return code;
            }
        }
    }
    return "en";
}

QString loadLanguageSetting() {
    const QString code = QSettings{}.value(kLanguageSettingKey).toString();
    return getSupportedLanguages().contains(code) ? code : QString{};
}

void saveLanguageSetting(const QString& language) { QSettings{}.setValue(kLanguageSettingKey, language); }

Translator::Translator() {
    const QString code =
        loadLanguageSetting().isEmpty() ? findBestLanguage(QLocale::system().uiLanguages()) : loadLanguageSetting();
    if (!load("easel_" + code, kTranslationDirectory)) {
        return;
    }
    if (qtTranslator_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qtTranslator_);
    }
    QCoreApplication::installTranslator(this);
    setTranslationProvider(this);
    activeTranslator = this;
}

Translator::~Translator() {
    activeTranslator = nullptr;
    setTranslationProvider(nullptr);
}

QString Translator::findSourceText(const QString& text) {
    if (activeTranslator == nullptr) {
        return {};
    }
    const QMutexLocker lock{&activeTranslator->mutex_};
    return activeTranslator->sourceTexts_.value(text);
}

QString Translator::translate(const char* context, const char* sourceText, const char* comment, int count) const {
    QString text = QTranslator::translate(context, sourceText, comment, count);
    if (!text.isEmpty()) {
        const QMutexLocker lock{&mutex_};
        sourceTexts_.insert(text, sourceText);
    }
    return text;
}

std::string Translator::translateMessage(const char* sourceText) const {
    const QString text = QTranslator::translate("Core", sourceText);
    return text.isEmpty() ? sourceText : text.toStdString();
}

std::string Translator::translateTerm(std::string_view identifier) const {
    const QString text = QTranslator::translate(kTermContext, formatEnglishName(identifier).toUtf8());
    return text.isEmpty() ? std::string{identifier} : text.toStdString();
}

} // namespace easel::editor
