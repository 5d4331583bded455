#pragma once

#include "core/base/tr.h"

#include <QJsonObject>
#include <QList>
#include <QString>

namespace kiln {

enum class Severity : quint8 { Info, Warning, Error };

/// A place in a text file, counted from 1. Zero means unknown.
struct Position
{
    int line = 0;
    int column = 0;

    bool operator==(const Position &) const = default;
};

/// Something to tell the user: its cause and, where there is one, the way out. Always plain text.
struct Diagnostic
{
    Severity severity = Severity::Error;
    QString message;
    QString file;
    Position position;

    [[nodiscard]] bool isError() const { return severity == Severity::Error; }
    /// This diagnostic, placed in `fallbackFile` unless it already names a file.
    [[nodiscard]] Diagnostic inFile(const QString &fallbackFile) const;
    /// `file:line:column: error: message`
    [[nodiscard]] QString toString() const;
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Diagnostic fromJson(const QJsonObject &json);

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = QList<Diagnostic>;

[[nodiscard]] Diagnostic makeError(QString message, QString file = {}, Position position = {});
[[nodiscard]] Diagnostic makeWarning(QString message, QString file = {}, Position position = {});
[[nodiscard]] bool hasErrors(const Diagnostics &diagnostics);
/// The untranslated word that messages and JSON use.
[[nodiscard]] QString severityName(Severity severity);

} // namespace kiln
