#pragma once

#include <QCoreApplication>

#include <memory>

namespace kiln {

/// Under LANG=C, as on most build servers, Qt switches to UTF-8 and says so in four lines. This keeps
/// them out of every build's output.
[[nodiscard]] inline std::unique_ptr<QCoreApplication> makeConsoleApplication(int &argc, char **argv)
{
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace kiln
