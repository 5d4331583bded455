#include "core/base/diagnostic.h"

#include <algorithm>

namespace kiln {

Diagnostic Diagnostic::inFile(const QString &fallbackFile) const
{
    Diagnostic placed = *this;
    if (placed.file.isEmpty())
        placed.file = fallbackFile;
    return placed;
}

QString Diagnostic::toString() const
{
    QString place = file.isEmpty() ? u"kiln"_s : file;
    if (position.line > 0)
        place += u':' + QString::number(position.line);
    if (position.line > 0 && position.column > 0)
        place += u':' + QString::number(position.column);
    return place + ": " + severityName(severity) + ": " + message;
}

QJsonObject Diagnostic::toJson() const
{
    return {{"severity", severityName(severity)},
            {"file", file},
            {"line", position.line},
            {"column", position.column},
            {"message", message}};
}

Diagnostic Diagnostic::fromJson(const QJsonObject &json)
{
    Severity severity = Severity::Error;
    for (const Severity candidate : {Severity::Info, Severity::Warning}) {
        if (json["severity"] == severityName(candidate))
            severity = candidate;
    }
    return {
        severity, json["message"].toString(), json["file"].toString(), {json["line"].toInt(), json["column"].toInt()}};
}

Diagnostic makeError(QString message, QString file, Position position)
{
    return {Severity::Error, std::move(message), std::move(file), position};
}

Diagnostic makeWarning(QString message, QString file, Position position)
{
    return {Severity::Warning, std::move(message), std::move(file), position};
}

bool hasErrors(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

QString severityName(Severity severity)
{
    switch (severity) {
    case Severity::Info:
        return u"info"_s;
    case Severity::Warning:
        return u"warning"_s;
    case Severity::Error:
        break;
    }
    return u"error"_s;
}

} // namespace kiln
