#include "settings.hpp"

#include <QCoreApplication>
#include <QLocale>

#include "unicode/user_text.hpp"

namespace rummi::client {

Settings::Settings(const QString& file) : store_(file) { installLanguage(); }

bool Settings::rename(const QString& typed) {
  const auto clean = unicode::clean_text(typed.toStdString(), unicode::kLongestName);
  if (clean) set("name", QString::fromStdString(*clean));
  return clean.has_value();
}

void Settings::setLanguage(const QString& language) {
  set("language", language);
  installLanguage();
  Q_EMIT languageChanged();
}

void Settings::set(const char* key, const QVariant& value) {
  store_.setValue(key, value);
  Q_EMIT changed();
}

void Settings::installLanguage() {
  const QLocale locale = localeFor(language(), QLocale::system().uiLanguages());
  QLocale::setDefault(locale);
  QCoreApplication::removeTranslator(&translator_);
  if (translator_.load(spanish() ? ":/translations/rummi_es.qm" : ":/translations/rummi_en.qm")) {
    QCoreApplication::installTranslator(&translator_);
  }
}

QLocale localeFor(const QString& language, const QStringList& preferred) {
  const QStringList spoken{"en", "es"};
  const QStringList wanted = spoken.contains(language) ? QStringList{language} : spoken;
  for (const QString& name : preferred) {
    if (wanted.contains(QLocale(name).name().section('_', 0, 0))) return QLocale(name);
  }
  return QLocale(wanted.first());
}

}  // namespace rummi::client
