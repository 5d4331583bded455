#include "core/base/text.h"
#include "core/release/publish/review.h"
#include "core/release/sizes/report_formats.h"

namespace kiln::sizes {
namespace {

constexpr int numberWidth = 10;

class Table
{
public:
    Table(const SizeReport &report, int limit) : m_report(report), m_limit(limit) {}

    QStringList write(Arrangement arrangement)
    {
        if (m_report.since)
            m_lines << Tr::tr("Growth is since %1.").arg(describeVersion(*m_report.since)) << QString();
        addPackages();
        for (const QString &platform : m_report.platforms) {
            addTree(Tr::tr("Largest on %1").arg(platform), {m_report, platform, arrangement});
            addTree(Tr::tr("Growth on %1").arg(platform), {m_report, platform, Arrangement::Growth});
            addTree(Tr::tr("Duplicates on %1").arg(platform), {m_report, platform, Arrangement::Duplicates});
            addTree(Tr::tr("Copies on %1, which \"kiln sizes --stop-copies\" stops shipping").arg(platform),
                    {m_report, platform, Arrangement::Copies});
            addTree(Tr::tr("Unused on %1, unless the game loads them by name").arg(platform),
                    {m_report, platform, Arrangement::Unused});
        }
        return m_lines;
    }

private:
    void addRow(const QString &size, const QString &growth, const QString &text)
    {
        m_lines.append(size.rightJustified(numberWidth)
                       + (m_report.since ? growth.rightJustified(numberWidth + 1) : QString()) + "  " + text);
    }

    void addRow(const Weight &weight, const QString &text)
    {
        addRow(formatSize(weight.size), weight.growth != 0 ? formatGrowth(weight.growth) : QString(), text);
    }

    void addPackages()
    {
        const auto title = [](const PackageSize &package) { return u"%1 (%2)"_s.arg(package.name, package.platform); };
        qsizetype width = 0;
        for (const PackageSize &package : m_report.packages)
            width = std::max(width, title(package).size());
        const bool hasBudgets =
            std::ranges::any_of(m_report.packages, [](const PackageSize &package) { return bool(package.budget); });
        const auto columns = [&](const QString &name, const QString &count, const QString &budget) {
            return (name.leftJustified(width) + count.rightJustified(numberWidth + 1) + "  " + budget).trimmed();
        };
        addRow(Tr::tr("Size"), Tr::tr("Growth"),
               columns(Tr::tr("Package"), Tr::tr("Resources"), hasBudgets ? Tr::tr("Budget") : QString()));
        for (const PackageSize &package : m_report.packages)
            addRow({package.size, package.growth.value_or(0)},
                   columns(title(package), QString::number(package.count), describeBudget(package)));
    }

    void addTree(const QString &heading, const SizeTree &tree)
    {
        if (tree[SizeTree::root].children.empty())
            return;
        m_lines << QString() << heading;
        addParts(tree, SizeTree::root, 0);
    }

    void addParts(const SizeTree &tree, int node, int depth)
    {
        // Two levels make a page that can be taken in. Without a limit, every level is wanted.
        constexpr int deepest = 1;
        const std::vector<int> &parts = tree[node].children;
        const QString indent(2 * depth, u' ');
        const size_t shown = m_limit > 0 ? std::min(parts.size(), size_t(m_limit)) : parts.size();
        for (const int part : std::span(parts).first(shown)) {
            addRow(tree[part].weight, indent + textOf(tree[part]));
            if (depth < deepest || m_limit == 0)
                addParts(tree, part, depth + 1);
        }
        Weight rest;
        for (const int part : std::span(parts).subspan(shown))
            rest += tree[part].weight;
        if (shown < parts.size())
            addRow(rest, indent + Tr::tr("… and %L1 more").arg(parts.size() - shown));
    }

    [[nodiscard]] QString textOf(const SizeNode &node) const
    {
        if (node.kind != SizeNode::Kind::Resource)
            return node.kind == SizeNode::Kind::Folder ? node.label + u'/' : node.label;
        const ResourceSize::Change change = m_report.at(node.place).change;
        const QString pattern = change == ResourceSize::Change::Added     ? Tr::tr("%1 (%2, new)")
                                : change == ResourceSize::Change::Removed ? Tr::tr("%1 (%2, removed)")
                                                                          : u"%1 (%2)"_s;
        return pattern.arg(node.label, node.type);
    }

    const SizeReport &m_report;
    const int m_limit;
    QStringList m_lines;
};

} // namespace

QStringList toTable(const SizeReport &report, Arrangement arrangement, int limit)
{
    return Table(report, limit).write(arrangement);
}

} // namespace kiln::sizes
