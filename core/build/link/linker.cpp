#include "core/build/link/linker.h"

#include "core/base/text.h"

#include <ranges>

namespace kiln {
namespace {

/// `[Package:]name[.tag…][.type]`
struct ParsedReference
{
    const SourcePackage *package = nullptr;
    std::string name;
    QStringList words;
    QString impliedType;
};

ParsedReference parse(const SourceIndex &index, const QString &typed, const QString &impliedType)
{
    const QString text = typed.trimmed().normalized(QString::NormalizationForm_C).replace(u'\\', u'/');
    const qsizetype colon = text.indexOf(u':');
    const SourcePackage *package = colon > 0 ? index.findPackage(text.first(colon)) : nullptr;
    const std::string path = (package ? text.sliced(colon + 1) : text).toStdString();
    const ResourceName parts(path);
    QStringList words = parts.tagList();
    if (!parts.extension.empty())
        words.append(toQString(parts.extension));
    return {package, std::string(parts.name), words, impliedType};
}

/// How many tags the resource has beyond those asked for, if it matches at all.
std::optional<qsizetype> extraTags(const ParsedReference &reference, const Located &candidate,
                                   const Platforms &platforms)
{
    const ResourceName name(candidate.resource->file->path);
    const QString type = candidate.resource->entry->type;
    const auto isSame = [](const QString &first, const QString &second) {
        return first.compare(second, Qt::CaseInsensitive) == 0;
    };
    // People write the extension of the file that they see as often as the type.
    const auto namesType = [&](const QString &word) {
        return isSame(word, type)
               || std::ranges::any_of(
                   candidate.target->package.family(candidate.resource->file->family), [&](const SourceFile *file) {
                       const ResourceName member(file->path);
                       return isSame(word, toQString(member.extension))
                              && (file == candidate.resource->file || !candidate.target->findFile(*file));
                   });
    };
    QStringList words = reference.words;
    if (!words.isEmpty() && namesType(words.last()))
        words.removeLast();
    else if (!reference.impliedType.isEmpty() && !isSame(reference.impliedType, type))
        return std::nullopt;

    QStringList tags = name.tagList();
    for (const QString &word : std::as_const(words)) {
        if (tags.removeIf([&](const QString &tag) { return isSame(tag, word); }) == 0)
            return std::nullopt;
    }
    return std::ranges::count_if(tags, [&](const QString &tag) { return platforms.ofTag(tag.toStdString()) == 0; });
}

/// The matches in one target, whatever their letter case. One with exactly the tags asked for stands alone.
std::vector<Located> matchesIn(const TargetContents &target, const ParsedReference &reference,
                               const Platforms &platforms)
{
    std::vector<Located> exact, wider;
    for (const SourceFile *file : target.package.withName(reference.name)) {
        const Located candidate{&target, target.findFile(*file)};
        if (!candidate.resource || !candidate.resource->ships())
            continue;
        if (const auto extra = extraTags(reference, candidate, platforms))
            (*extra == 0 ? exact : wider).push_back(candidate);
    }
    return exact.empty() ? wider : exact;
}

/// The package's own come first, and stand alone.
std::vector<Located> matchesFrom(const SourceIndex &index, const TargetContents &from, const ParsedReference &reference)
{
    const Platforms &platforms = index.project->platforms;
    std::vector<Located> matches =
        matchesIn(reference.package ? index.target(*reference.package, from.platform) : from, reference, platforms);
    if (matches.empty() && !reference.package) {
        for (const SourcePackage &package : index.packages)
            std::ranges::copy(matchesIn(index.target(package, from.platform), reference, platforms),
                              std::back_inserter(matches));
    }
    return matches;
}

QString remedy()
{
    return u' ' + Tr::tr("Add it, or mend the name.");
}

/// Only names in the same folder, or with the same last part, are worth comparing.
QString guess(const SourceIndex &index, const ParsedReference &reference, int platform)
{
    constexpr size_t mostNeighbours = 2000;
    const std::string_view baseName = fileNameOf(reference.name);
    const std::string_view folder = std::string_view(reference.name).substr(0, reference.name.size() - baseName.size());
    QStringList neighbours;
    for (const SourcePackage &package : index.packages) {
        for (const SourceFile *file : package.withBaseName(baseName))
            return u' ' + Tr::tr("Did you mean \"%1\"?").arg(toQString(ResourceName(file->path).name));
        for (const SourceFile *file : package.startingWith(folder) | std::views::take(mostNeighbours)) {
            if (const Resource *resource = index.target(package, platform).findFile(*file);
                resource && resource->ships())
                neighbours.append(toQString(ResourceName(file->path).name));
        }
    }
    const QString hint = didYouMean(toQString(reference.name), neighbours);
    return hint.isEmpty() ? remedy() : hint;
}

QString suggestion(const SourceIndex &index, const ParsedReference &reference, int platform, int &guessesLeft)
{
    for (const SourcePackage &package : index.packages) {
        for (const SourceFile *file : package.withName(reference.name)) {
            const Resource *resource = index.target(package, platform).findFile(*file);
            if (resource && !resource->ships())
                return u' '
                       + Tr::tr("%1 is not shipped: %2.")
                             .arg(package.projectPath(file->path), resource->obstacle->reason);
            return u' ' + Tr::tr("The nearest file is %1.").arg(package.projectPath(file->path));
        }
    }
    return guessesLeft-- > 0 ? guess(index, reference, platform) : remedy();
}

Result<Located> resolve(const SourceIndex &index, const TargetContents &from, const QString &text,
                        const QString &impliedType, int &guessesLeft)
{
    const ParsedReference reference = parse(index, text, impliedType);
    const std::vector<Located> matches = matchesFrom(index, from, reference);
    if (matches.empty()) {
        const QString message = impliedType.isEmpty()
                                    ? Tr::tr("It refers to \"%1\", but there is no such resource.").arg(text)
                                    : Tr::tr("It refers to \"%1\", but there is no such %2.").arg(text, impliedType);
        return makeError(message + suggestion(index, reference, from.platform, guessesLeft));
    }
    if (matches.size() > 1) {
        QStringList files;
        for (const Located &match : matches)
            files.append(match.target->package.projectPath(match.resource->file->path));
        return makeError(
            Tr::tr("\"%1\" could mean %2. Add the package, a tag or the type.").arg(text, files.join(Tr::tr(" or "))));
    }
    if (const std::string_view name = ResourceName(matches[0].resource->file->path).name; name != reference.name)
        return makeError(Tr::tr("It refers to \"%1\", but that resource is spelled \"%2\". Use the same letter case.")
                             .arg(text, toQString(name)));
    return matches[0];
}

/// What one target's references have come to so far.
struct Resolutions
{
    std::map<std::pair<QString, QString>, Result<Located>> byReference;
    int guessesLeft = 20; ///< Each compares thousands of names, and nobody reads further.
};

void linkResource(const SourceIndex &index, const TargetContents &target, const StoredTrace &trace, TargetLinks &links,
                  Resolutions &resolutions)
{
    auto &[resolved, guessesLeft] = resolutions;
    for (const Reference &reference : trace.unpack().references) {
        const std::pair key(reference.text, reference.impliedType);
        auto known = resolved.find(key);
        if (known == resolved.end())
            known =
                resolved.emplace(key, resolve(index, target, reference.text, reference.impliedType, guessesLeft)).first;
        if (const Result<Located> &found = known->second) {
            links.uses[trace.key.stem].push_back(*found);
        } else {
            const QString file = reference.file.isEmpty() ? toQString(trace.key.path) : reference.file;
            links.problems[trace.key.stem].append({reference.severity, found.error().message,
                                                   Project::sourcePath(target.package.name, file), reference.position});
        }
    }
}

} // namespace

Result<Located> resolveReference(const SourceIndex &index, const TargetContents &from, const QString &text,
                                 const QString &impliedType)
{
    int guessesLeft = 1;
    return resolve(index, from, text, impliedType, guessesLeft);
}

std::optional<Located> findReferred(const SourceIndex &index, const TargetContents &from, const QString &text,
                                    const QString &impliedType)
{
    int guessesLeft = 0;
    const auto found = resolve(index, from, text, impliedType, guessesLeft);
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<TargetLinks> link(Survey &survey)
{
    std::vector<TargetLinks> all;
    for (TargetPlan &plan : survey.plans) {
        const TargetContents &target = *plan.contents;
        TargetLinks &links = all.emplace_back();
        Resolutions resolved;
        const TargetRecord &record = survey.database.target(target.name);
        // In order, so that the same references get the guesses every time.
        for (const quint64 stem : std::set(record.withRemarks.begin(), record.withRemarks.end())) {
            if (const TracePtr trace = record.placements[stem].trace; trace->hasReferences)
                linkResource(*survey.index, target, *trace, links, resolved);
        }
        // What an outdated result refers to no longer matters.
        links.problems.removeIf([&](const std::pair<const quint64 &, Diagnostics &> &problem) {
            const Resource *resource = target.findStem(problem.first);
            return !resource || plan.verdicts[target.indexOf(*resource)].state != State::Built;
        });
        for (const auto &[stem, problems] : links.problems.asKeyValueRange()) {
            if (const auto error = std::ranges::find_if(problems, &Diagnostic::isError); error != problems.end())
                plan.verdicts[target.indexOf(*target.findStem(stem))] = {State::Failed, error->message};
        }
    }
    return all;
}

} // namespace kiln
