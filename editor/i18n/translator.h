#pragma once

#include <QHash>
#include <QMutex>
#include <QTranslator>

#include "base/translation.h"

namespace easel::editor {

/// Returns the codes of the supported UI languages, such as `en` and `zh_CN`. Each except English has a file in
/// `translations/`.
QStringList getSupportedLanguages();
/// Returns the first supported language in `preferredLanguages`, or `en` if there is none.
QString findBestLanguage(const QStringList& preferredLanguages);

/// Returns the language selected in the menu, or an empty string for the system language.
QString loadLanguageSetting();
void saveLanguageSetting(const QString& language);

/// Installs the translations of Qt, the editor and the core library for its lifetime. It must be constructed before any
/// window and outlive all windows.
class Translator final : public QTranslator, TranslationProvider {
public:
    /// Loads the language from the settings, or the system language if none is set.
    Translator();
    ~Translator() override;
    Translator(const Translator&) = delete;
    Translator& operator=(const Translator&) = delete;

    /// Returns the English source of the translated `text`, or an empty string if the UI language is English.
    static QString findSourceText(const QString& text);

    QString translate(const char* context, const char* sourceText, const char* comment, int count) const override;

private:
    std::string translateMessage(const char* sourceText) const override;
    std::string translateTerm(std::string_view identifier) const override;

    QTranslator qtTranslator_;
    mutable QMutex mutex_;
    mutable QHash<QString, QString> sourceTexts_;
};

} // namespace easel::editor
