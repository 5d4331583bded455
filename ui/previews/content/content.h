#pragma once

#include "core/base/tr.h"

#include <QStringList>

#include <memory>

namespace kiln::previews {

/// A source or a built result, decoded for display. Immutable once loaded, so safe on any thread.
struct Content
{
    enum class Kind { Notice, Picture, Sound, Scene, Text };

    explicit Content(Kind kind) : kind(kind) {}
    virtual ~Content() = default;
    Content(const Content &) = default;
    Content(Content &&) = default;
    Content &operator=(const Content &) = default;
    Content &operator=(Content &&) = default;

    Kind kind;
    QString format;    ///< Such as "BC7".
    QString extent;    ///< Such as "512 × 512" or "2.5 s".
    QStringList parts; ///< The pages, stages or languages that ViewOptions::part chooses among.
};

using ContentPtr = std::shared_ptr<const Content>;

/// Stands for what cannot be shown.
struct Notice : Content
{
    explicit Notice(QString text) : Content(Kind::Notice), text(std::move(text)) {}

    QString text;
};

/// The user's choices that change what is decoded.
struct ViewOptions
{
    int part = 0;
    int mipmap = 0;
    QString sampleText;

    bool operator==(const ViewOptions &) const = default;
};

} // namespace kiln::previews
