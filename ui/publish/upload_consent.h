#pragma once

#include <QString>

#include <functional>

class QWidget;

// A project names its destinations, and so could send its files wherever the user's rclone reaches.
namespace kiln {

/// Whether the user has agreed that the project in this folder uploads there.
[[nodiscard]] bool mayUpload(const QString &root, const QString &destination);

/// Calls `agreed` at once if the user has, and otherwise after a yes, which is remembered.
void askToUpload(QWidget *parent, const QString &root, const QString &destination, const std::function<void()> &agreed);

} // namespace kiln
