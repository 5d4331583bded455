#include "ui/sizes/package_cards.h"

#include "core/base/text.h"
#include "core/release/publish/review.h"
#include "ui/style/plain_text.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace kiln::sizes {
namespace {

constexpr int padding = 9;
constexpr int gap = 6;
constexpr int gaugeHeight = 6;
constexpr int cardsInSight = 3;

int cardHeight(const QFontMetrics &metrics)
{
    return 2 * (metrics.height() + padding + gap) + gaugeHeight + gap;
}

QString budgetText(const PackageSize &package)
{
    return package.budget ? describeBudget(package) : Tr::tr("No budget");
}

void paintGauge(QPainter &painter, QRectF bar, const PackageSize &package)
{
    constexpr double nearlyFull = 0.9;
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColor(Tone::Sunken));
    painter.drawRoundedRect(bar, 3, 3);
    if (!package.budget)
        return;
    const double share = double(package.size) / double(std::max<qint64>(*package.budget, 1));
    painter.setBrush(themeColor(package.isOverBudget() ? Tone::Danger
                                : share > nearlyFull   ? Tone::Warning
                                                       : Tone::Success));
    bar.setWidth(std::clamp(bar.width() * share, bar.height(), bar.width()));
    painter.drawRoundedRect(bar, 3, 3);
}

void paintPair(QPainter &painter, QRect line, const QString &left, const QColor &leftColor, const QString &right,
               const QColor &rightColor)
{
    painter.setPen(rightColor);
    painter.drawText(line, Qt::AlignRight, right);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(right) - gap);
    painter.setPen(leftColor);
    painter.drawText(line, Qt::TextSingleLine, painter.fontMetrics().elidedText(left, Qt::ElideRight, line.width()));
}

} // namespace

class PackageCards::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(PackageCards *cards) : QStyledItemDelegate(cards), m_cards(cards) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, cardHeight(option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const PackageSize &package = m_cards->m_report->packages[index.row()];
        const QRect card = option.rect.adjusted(0, 0, 0, -gap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(themeColor(option.state.testFlag(QStyle::State_HasFocus) ? Tone::Accent : Tone::Border));
        painter->setBrush(themeColor(Tone::Panel));
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

        QRect line = card.adjusted(padding + 3, padding, -padding - 3, 0);
        line.setHeight(option.fontMetrics.height());
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
        paintPair(*painter, line, package.name, themeColor(Tone::Text), formatSize(package.size),
                  themeColor(Tone::Text));
        paintGauge(*painter, QRect(line.left(), line.bottom() + 1 + gap, line.width(), gaugeHeight), package);
        line.translate(0, line.height() + gaugeHeight + 2 * gap);
        painter->setFont(option.font);
        const qint64 growth = package.growth.value_or(0);
        paintPair(*painter, line, budgetText(package), themeColor(package.isOverBudget() ? Tone::Danger : Tone::Muted),
                  growth != 0 ? formatGrowth(growth) : QString(), growthColor(growth));
        painter->restore();
    }

private:
    const PackageCards *m_cards;
};

PackageCards::PackageCards(QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(Tr::tr("Packages"));
    setItemDelegate(new Delegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setStyleSheet(u"QListView { background: transparent; }"_s);
}

void PackageCards::setReport(const ReportPtr &report)
{
    clear();
    m_report = report;
    for (const PackageSize &package : report->packages) {
        const QString text = QStringList{package.name, formatSize(package.size), budgetText(package)}.join(u", ");
        auto *item = new QListWidgetItem(text, this);
        item->setToolTip(plainToolTip(Tr::tr("Resources: %1, with %2 of data. The rest is the archive's own.\n"
                                             "Double-click to look inside.")
                                          .arg(QLocale().toString(package.count), formatSize(package.dataSize))));
    }
    // A card that is cut in half shows that there are more.
    const int height = cardHeight(fontMetrics());
    setFixedHeight(std::min(count() * height, cardsInSight * height + height / 2));
}

} // namespace kiln::sizes
