#pragma once

#include "core/sources/uses/catalog.h"
#include "core/sources/uses/reader.h"

namespace kiln::editing {

/// One name in one file, however often it stands there, with what it means to each of its readers.
struct Naming
{
    struct Meaning
    {
        std::shared_ptr<const Reader> reader;
        QStringList files; ///< In the project.
    };

    QString holder;
    Name name;
    QList<Position> positions;
    bool isQuotation = false; ///< Quoted text in a format that no processor knows, which is never rewritten.
    std::vector<Meaning> meanings;

    /// What it means to anyone, each file once.
    [[nodiscard]] QStringList files() const;
};

/// Every name in a project's sources and settings, as their processors find and follow them. It needs no build.
struct Namings
{
    [[nodiscard]] static Namings read(const Catalog &catalog);

    std::deque<Naming> all;
    QStringList unreadable; ///< Files whose processor cannot find their names.
};

} // namespace kiln::editing
