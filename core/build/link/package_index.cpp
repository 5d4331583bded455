#include "core/build/link/package_index.h"

#include "core/base/json_writer.h"
#include "core/base/text.h"
#include "core/build/store/packing.h"

namespace kiln {
namespace {

class DescriptionWriter : public JsonWriter
{
public:
    /// content.js's runtime reads manifests as Latin-1, so all else is escaped. yyjson would spell the escapes
    /// otherwise than published packages do, and so change their digests.
    Value ascii(std::string_view utf8)
    {
        const auto isPlain = [](char16_t letter) {
            return letter >= ' ' && letter < 0x7F && letter != '"' && letter != '\\';
        };
        if (std::ranges::all_of(utf8, [&](char byte) { return isPlain(quint8(byte)); }))
            return string(utf8.empty() ? "" : utf8);
        QString escaped;
        for (const QChar letter : toQString(utf8))
            escaped += isPlain(letter.unicode()) ? QString(letter) : QString::asprintf("\\u%04x", letter.unicode());
        return raw('"' + escaped.toLatin1() + '"');
    }

    /// A resource's identity, with one member before or after it.
    Value resource(Value package, const ResourceName &name, std::string_view type,
                   std::pair<const char *, Value> last = {"", nullptr})
    {
        return object({{"package", package},
                       {"name", ascii(name.name)},
                       {"type", ascii(type)},
                       {"tags", array(name.tags, [this](std::string_view tag) { return ascii(tag); })},
                       last});
    }

    Value uses(std::vector<Located> all)
    {
        std::ranges::sort(
            all, {}, [](const Located &used) { return std::tie(used.target->name.first, used.resource->file->path); });
        all.erase(std::ranges::unique(all).begin(), all.end());
        return array(all, [this](const Located &used) {
            return resource(ascii(used.target->name.first.toStdString()), ResourceName(used.resource->file->path),
                            used.resource->entry->type.toStdString());
        });
    }
};

struct Entry
{
    const StoredTrace *trace;
    ResourceName name;
    const std::string *type;
    int ordinaryTags;
    bool isGeneric;

    /// A game that asks by name gets the first match, so the plainest comes first.
    [[nodiscard]] auto order() const { return std::tie(name.name, ordinaryTags, isGeneric, *type, name.tags); }
};

std::vector<Entry> sortedEntries(const Survey &survey, const TargetContents &target,
                                 std::map<quint64, std::string> &types)
{
    const auto &placements = survey.database.target(target.name).placements;
    std::vector<Entry> entries;
    entries.reserve(size_t(placements.size()));
    const auto add = [&](const StoredTrace &trace) {
        const auto [type, isNew] = types.try_emplace(trace.key.recipe);
        if (isNew)
            type->second = recipeField(survey.database.note(recipeNote(trace.key.recipe)), "type").toStdString();
        ResourceName name(trace.key.path);
        const auto ordinary = std::ranges::count_if(
            name.tags, [&](std::string_view tag) { return survey.project.platforms.ofTag(tag) == 0; });
        const bool isGeneric = size_t(ordinary) == name.tags.size();
        entries.push_back({&trace, std::move(name), &type->second, int(ordinary), isGeneric});
    };
    // The sources' order is nearly the manifest's, which makes the sort cheap.
    for (const Resource &resource : target.resources) {
        if (const auto placement = placements.constFind(resource.stem); placement != placements.constEnd())
            add(*placement->trace);
    }
    if (qsizetype(entries.size()) != placements.size()) {
        for (const Placement &placement : placements) {
            if (!target.findStem(placement.trace->key.stem))
                add(*placement.trace);
        }
    }
    if (!std::ranges::is_sorted(entries, {}, &Entry::order))
        std::ranges::sort(entries, {}, &Entry::order);
    return entries;
}

constexpr std::array describingNames{TargetFolder::manifestName, TargetFolder::indexName};

/// What the database remembers of a target's two describing files.
struct IndexNote
{
    quint64 inputs = 0;
    std::array<Content, 2> contents{};
    std::array<quint64, 2> stamps{};
    quint64 names = 0; ///< A fingerprint of what the manifest says, which an edit of a source seldom changes.

    static QByteArray nameFor(const TargetContents &target)
    {
        return ("listing/" + target.name.first + '/' + target.name.second).toUtf8();
    }

    static IndexNote read(const Database &database, const TargetContents &target)
    {
        const std::string bytes = database.note(nameFor(target)).toStdString();
        Unpacker from(bytes);
        IndexNote note{from.number()};
        for (const size_t which : {0, 1}) {
            note.contents[which] = {from.digest(), qint64(from.number())};
            note.stamps[which] = from.number();
        }
        note.names = from.number();
        return note;
    }

    void write(Database &database, const TargetContents &target) const
    {
        Packer to;
        to.number(inputs);
        for (const size_t which : {0, 1}) {
            to.digest(contents[which].digest);
            to.number(quint64(contents[which].size));
            to.number(stamps[which]);
        }
        to.number(names);
        database.setNote(nameFor(target), QByteArray::fromStdString(to.bytes()));
    }
};

quint64 fingerprintOfInputs(const Survey &survey, const TargetContents &target, const TargetLinks &links)
{
    quint64 sum = fingerprint((survey.project.name() + '/' + survey.project.platforms.names().join(u'/')).toUtf8());
    sum += survey.database.target(target.name).traceSum;
    DescriptionWriter json;
    for (const auto &[stem, uses] : links.uses.asKeyValueRange())
        sum += fingerprint(json.text(json.uses(uses)), stem);
    return sum;
}

/// A describing file on its way to the disk, in pieces, since a large package's would fill much memory.
struct Draft
{
    AtomicFile file;
    Hasher hasher;
    qint64 size = 0;

    Result<void> write(const QByteArray &piece)
    {
        hasher.add(piece);
        size += piece.size();
        return file.write(piece);
    }

    /// Writes the items of the lists or objects that `describe` makes of some entries at a time.
    Result<void> writeAll(JsonStream &stream, std::span<const Entry> entries, const auto &describe)
    {
        constexpr size_t atATime = 2000;
        for (size_t first = 0; first < entries.size(); first += atATime) {
            const QByteArray items = describe(entries.subspan(first, std::min(atATime, entries.size() - first)));
            if (items.size() > 2)
                stream.add(QByteArrayView(items).sliced(1).chopped(1));
            KILN_TRY(write(stream.take()));
        }
        return {};
    }
};

/// Adds to `names` all that the manifest would say of the entries.
Result<void> writeIndex(Draft &draft, const std::vector<Entry> &entries, const TargetLinks &links, quint64 &names)
{
    DescriptionWriter json;
    JsonStream index(compactJson({{"format", "kiln-index"}, {"version", 1}}));
    index.begin("files", "{}");
    KILN_TRY(draft.writeAll(index, entries, [&](std::span<const Entry> some) {
        // Written out, since no data file's name needs an escape, and a document of them takes three times as long.
        std::string files;
        for (const Entry &entry : some) {
            names = fingerprint(*entry.type, fingerprint(entry.trace->key.path, names));
            for (const auto &[tail, content] : entry.trace->outputs()) {
                const std::string name = stemText(entry.trace->key.stem) + tail;
                names = fingerprint(name, names);
                files.append(files.empty() ? R"(")" : R"(,")").append(name).append(R"(":{"size":)");
                files.append(std::to_string(content.size)).append(R"(,"sha256":")").append(content.digest.hex());
                files.append(R"("})");
            }
        }
        return QByteArray('{' + QByteArray::fromStdString(files) + '}');
    }));
    index.begin("references");
    for (const Entry &entry : links.uses.isEmpty() ? std::span<const Entry>() : entries) {
        if (const auto uses = links.uses.constFind(entry.trace->key.stem); uses != links.uses.constEnd())
            index.add(json.text(json.resource(nullptr, entry.name, *entry.type, {"uses", json.uses(*uses)})));
    }
    return draft.write(index.finish());
}

Result<void> writeManifest(Draft &draft, const std::vector<Entry> &entries, const QByteArray &head)
{
    DescriptionWriter json;
    JsonStream manifest(head);
    manifest.begin("resources");
    KILN_TRY(draft.writeAll(manifest, entries, [&](std::span<const Entry> some) {
        return json.text(json.array(some, [&](const Entry &entry) {
            const auto nameOf = [&](const Output &output) {
                return json.string(stemText(entry.trace->key.stem) + output.tail);
            };
            return json.resource(nullptr, entry.name, *entry.type,
                                 {"data", json.array(entry.trace->outputs(), nameOf)});
        }));
    }));
    return draft.write(manifest.finish());
}

} // namespace

Result<void> updatePackageIndex(Survey &survey, const TargetPlan &plan, const TargetLinks &links)
{
    const TargetContents &target = *plan.contents;
    const auto pathOf = [&](size_t which) { return plan.folder.path() + '/' + std::string(describingNames[which]); };
    const auto stampOf = [&](size_t which) { return disk::status(pathOf(which)).stamp.fingerprint(); };
    const std::array stamps{stampOf(0), stampOf(1)};
    const quint64 inputs = fingerprintOfInputs(survey, target, links);
    IndexNote note = IndexNote::read(survey.database, target);
    if (note.inputs == inputs && note.stamps == stamps)
        return {};

    const auto update = [&](size_t which, const auto &write) -> Result<void> {
        auto file = AtomicFile::create(pathOf(which));
        KILN_TRY(file);
        Draft draft{std::move(*file)};
        KILN_TRY(write(draft));
        const Content content{draft.hasher.finish(), draft.size};
        if (std::exchange(note.contents[which], content) == content && note.stamps[which] == stamps[which])
            return {};
        draft.file.file().backdate();
        KILN_TRY(draft.file.commit());
        note.stamps[which] = stampOf(which);
        return {};
    };
    std::map<quint64, std::string> types;
    const std::vector<Entry> entries = sortedEntries(survey, target, types);
    DescriptionWriter json;
    const QByteArray head = json.text(json.object({{"projectName", json.ascii(survey.project.name().toStdString())},
                                                   {"packageName", json.ascii(target.name.first.toStdString())},
                                                   {"buildDate", json.string("1970-01-01T00:00:00.000Z")},
                                                   {"platform", json.ascii(target.name.second.toStdString())}}));
    quint64 names = fingerprint(head);
    // The index first: whoever sees a new manifest finds its digests in place.
    KILN_TRY(update(1, [&](Draft &draft) { return writeIndex(draft, entries, links, names); }));
    if (std::exchange(note.names, names) != names || note.stamps[0] != stamps[0])
        KILN_TRY(update(0, [&](Draft &draft) { return writeManifest(draft, entries, head); }));
    note.inputs = inputs;
    note.write(survey.database, target);
    return {};
}

Result<void> forEachMember(const Survey &survey, const TargetPlan &plan,
                           const std::function<Result<void>(const Member &)> &visit)
{
    const IndexNote note = IndexNote::read(survey.database, *plan.contents);
    for (const size_t which : {0, 1})
        KILN_TRY(visit({std::string(describingNames[which]), note.contents[which]}));
    std::map<quint64, std::string> types;
    for (const Entry &entry : sortedEntries(survey, *plan.contents, types)) {
        for (const Output &output : entry.trace->outputs())
            KILN_TRY(visit({stemText(entry.trace->key.stem) + output.tail, output.content}));
    }
    return {};
}

QByteArray packageIdentity(const Survey &survey, const TargetPlan &plan)
{
    const IndexNote note = IndexNote::read(survey.database, *plan.contents);
    return QByteArray::fromStdString(note.contents[0].digest.hex() + note.contents[1].digest.hex());
}

} // namespace kiln
