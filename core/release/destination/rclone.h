#pragma once

#include "core/base/result.h"

#include <functional>

namespace kiln {

/// One run of the user's rclone, with the user's own configuration.
struct RcloneCall
{
    QStringList command; ///< With its options.
    QStringList places;  ///< Never read as options.
    QByteArray input;
    /// Told about 20 times a second how many bytes have been carried. Returning false ends the run.
    std::function<bool(qint64 bytes)> goOn;

    struct Outcome
    {
        Result<QByteArray> output = QByteArray(); ///< The error has rclone's words, and no file.
        bool isNotFound = false;
    };

    /// Safe on any thread.
    [[nodiscard]] Outcome run() const;
};

} // namespace kiln
