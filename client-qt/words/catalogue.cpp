#include "words/catalogue.hpp"

#include <unicode/msgfmt.h>

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <map>

#include "play/words/language.hpp"

namespace rummi::client {
namespace {

QJsonObject readMessages(const QString& folder, const QString& tag) {
  QFile file(folder + "/" + tag + ".json");
  return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

icu::UnicodeString toIcu(const QString& text) {
  return {reinterpret_cast<const char16_t*>(text.utf16()), static_cast<int>(text.size())};
}

std::vector<std::string> toStrings(const QStringList& list) {
  std::vector<std::string> strings;
  std::ranges::transform(list, std::back_inserter(strings), &QString::toStdString);
  return strings;
}

}  // namespace

struct Catalogue::Formats {
  icu::Locale locale;
  std::map<QString, icu::MessageFormat> parsed;
};

Catalogue::Catalogue(const QString& chosen, const QStringList& preferred, const QString& folder) {
  QStringList tags;
  for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"})) tags.append(file.baseName());
  tags.sort();
  for (const std::string& offered : play::offered_languages(toStrings(tags))) {
    const QString tag = QString::fromStdString(offered);
    languages_.append({tag, readMessages(folder, tag)["language.name"].toString()});
  }

  tag_ = std::ranges::count(languages_, chosen, &Language::tag) > 0
             ? chosen
             : QString::fromStdString(play::language_for(toStrings(QStringList{chosen} + preferred), toStrings(tags)));
  const QString language = tag_.section('-', 0, 0);
  const auto atHome =
      std::ranges::find(preferred, language, [](const QString& name) { return name.section('-', 0, 0); });
  locale_ = QLocale(atHome == preferred.end() ? tag_ : *atHome);
  formats_ = std::make_unique<Formats>(Formats{icu::Locale(qPrintable(tag_))});
  for (const QString& tag : {QString("en"), language, tag_}) {
    const QJsonObject messages = readMessages(folder, tag);
    for (auto message = messages.begin(); message != messages.end(); ++message)
      patterns_[message.key()] = message.value().toString();
  }
}

Catalogue::Catalogue(Catalogue&& other) noexcept = default;
Catalogue& Catalogue::operator=(Catalogue&& other) noexcept = default;
Catalogue::~Catalogue() = default;

QString Catalogue::format(const QString& id, const QVariantMap& arguments) const {
  QString pattern = patterns_.value(id);
  if (!pattern.isEmpty() && !pattern.contains('{')) return pattern;
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, value] : arguments.asKeyValueRange()) {
    names.push_back(toIcu(name));
    values.push_back(value.typeId() == QMetaType::QString ? icu::Formattable(toIcu(value.toString()))
                                                          : icu::Formattable(value.toDouble()));
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessageFormat& message =
      formats_->parsed.try_emplace(id, toIcu(pattern), formats_->locale, status).first->second;
  icu::UnicodeString result;
  message.format(names.data(), values.data(), static_cast<int>(values.size()), result, status);
  if (U_SUCCESS(status) != 0 && result.length() > 0) return QString::fromUtf16(result.getBuffer(), result.length());
  qWarning() << "The message" << id << "is missing or wrong in" << tag_;
  return id;
}

QString Catalogue::words(const play::Text& text) const {
  using Kind = play::Text::Kind;
  QString value = QString::fromStdString(text.value);
  if (text.kind == Kind::nothing || text.kind == Kind::literal) return value;
  if (text.kind == Kind::number) return locale_.toString(std::round(text.number * 10) / 10, 'g', 12);
  if (text.kind == Kind::date) {
    const QDateTime when = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(text.number));
    return locale_.toString(when.date(), QLocale::LongFormat) + ", " +
           locale_.toString(when.time(), QLocale::ShortFormat);
  }
  if (text.kind == Kind::month) {
    const auto period = static_cast<int>(text.number);
    return locale_.standaloneMonthName(period % 100) + " " + QString::number(period / 100);
  }
  if (text.kind == Kind::message) {
    QVariantMap arguments;
    for (const play::Text& part : text.parts)
      arguments[QString::fromStdString(part.name)] = part.kind == Kind::number ? QVariant(part.number) : words(part);
    return format(value, arguments);
  }
  QStringList parts;
  for (const play::Text& part : text.parts) parts.append(words(part));
  return text.kind == Kind::list ? locale_.createSeparatedList(parts) : parts.join(value);
}

}  // namespace rummi::client
