#pragma once

#include <QByteArrayView>
#include <QString>

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace kiln {

/// A SHA-256: the identity of a file's content, here and on other machines.
struct Digest
{
    std::array<quint8, 32> bytes{};

    [[nodiscard]] static Digest of(QByteArrayView data);
    [[nodiscard]] static std::optional<Digest> fromHex(QStringView hex);
    [[nodiscard]] std::string hex() const;
    [[nodiscard]] QString toString() const { return QString::fromLatin1(hex()); }
    [[nodiscard]] QByteArrayView view() const { return bytes; }

    auto operator<=>(const Digest &) const = default;
};

/// Computes a Digest piece by piece.
class Hasher
{
public:
    Hasher();
    void add(QByteArrayView data);
    /// The digest of everything added. The hasher then starts again.
    [[nodiscard]] Digest finish();

private:
    std::unique_ptr<void, void (*)(void *)> m_context;
};

/// A quick hash (XXH3) that is the same in every run, for names and change detection.
[[nodiscard]] quint64 fingerprint(QByteArrayView data, quint64 seed = 0);
[[nodiscard]] quint64 fingerprint(quint64 value, quint64 seed);

} // namespace kiln
