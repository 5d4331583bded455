#include "ui/editing/file_list.h"

#include "core/project/paths.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace kiln {
namespace {

/// A tree view asks for a row's height without saying how wide the cell is.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *view) : QStyledItemDelegate(view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int padding = 8;
        QStyleOptionViewItem bounded = option;
        bounded.rect = {0, 0, m_view->columnWidth(index.column()) - padding, 1};
        return QStyledItemDelegate::sizeHint(bounded, index);
    }

private:
    const QTreeView *m_view;
};

} // namespace

FileLine FileLine::of(const Diagnostic &warning)
{
    return {warning.file, warning.message, u"warning"_s, Tone::Warning, warning.position.line};
}

void FileListModel::setLines(const QList<FileLine> &lines)
{
    if (lines == m_lines)
        return;
    beginResetModel();
    m_lines = lines;
    endResetModel();
}

int FileListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lines.size());
}

int FileListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FileListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FileLine &entry = m_lines[index.row()];
    const bool isFile = index.column() == FileColumn;
    const QString line = entry.line > 0 ? ':' + QString::number(entry.line) : QString();
    const QString inPackage = packageOf(entry.path).isEmpty() ? QString() : withinPackage(entry.path);
    switch (role) {
    case Qt::DisplayRole:
        return isFile ? (inPackage.isEmpty() ? entry.path : inPackage) + line : entry.remark;
    case Qt::ToolTipRole:
        return plainToolTip(QString(entry.path + line + '\n' + entry.remark).trimmed());
    case Qt::DecorationRole:
        return isFile ? QVariant(themedIcon(entry.icon, entry.tone)) : QVariant();
    case Qt::ForegroundRole:
        return isFile || entry.tone != Tone::Muted ? QVariant() : QVariant(themeColor(Tone::Muted));
    default:
        return {};
    }
}

FileList::FileList(const QString &name, int fileShare, QWidget *parent)
    : QTreeView(parent), m_model(new FileListModel(this)), m_fileShare(fileShare)
{
    setModel(m_model);
    setAccessibleName(name);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &selected) {
        if (!selected.isEmpty())
            Q_EMIT fileSelected(m_model->lines()[selected.first().top()].path);
    });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { Q_EMIT fileActivated(m_model->lines()[index.row()].path); });
}

void FileList::setLines(const QList<FileLine> &lines, const QString &placeholder)
{
    m_placeholder = placeholder;
    setAccessibleDescription(lines.isEmpty() ? placeholder : QString());
    m_model->setLines(lines);
    viewport()->update();
}

void FileList::wrapRemarks()
{
    setUniformRowHeights(false);
    setWordWrap(true);
    setItemDelegateForColumn(FileListModel::RemarkColumn, new WrappingDelegate(this));
}

void FileList::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!m_model->lines().isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(themeColor(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(6, 4, -6, 0), Qt::TextWordWrap, m_placeholder);
}

void FileList::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    setColumnWidth(FileListModel::FileColumn, viewport()->width() * m_fileShare / 100);
    if (wordWrap())
        scheduleDelayedItemsLayout();
}

} // namespace kiln
