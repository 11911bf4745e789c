#pragma once

#include <QHash>
#include <QLocale>
#include <QVariantMap>
#include <memory>

#include "play/words/text.hpp"

namespace rummi::client {

/// The messages of one language, from translations/. A regional variant falls back on its language, and that on
/// English.
class Catalogue {
 public:
  struct Language {
    /// Its file's name, such as "es".
    QString tag;
    QString name;
  };

  /// `chosen` is a tag, or empty to follow `preferred`, which is the system's list. Dates and numbers follow the first
  /// of that list that has the language, so that they look as they do at home.
  Catalogue(const QString& chosen, const QStringList& preferred, const QString& folder = ":/translations");
  Catalogue(Catalogue&& other) noexcept;
  Catalogue& operator=(Catalogue&& other) noexcept;
  ~Catalogue();

  const QList<Language>& languages() const { return languages_; }
  const QString& tag() const { return tag_; }
  const QLocale& locale() const { return locale_; }

  /// A message that no catalogue has gives a warning, and its id.
  QString format(const QString& id, const QVariantMap& arguments = {}) const;
  QString words(const play::Text& text) const;

 private:
  struct Formats;

  QList<Language> languages_;
  QString tag_;
  QLocale locale_;
  QHash<QString, QString> patterns_;
  std::unique_ptr<Formats> formats_;
};

}  // namespace rummi::client
