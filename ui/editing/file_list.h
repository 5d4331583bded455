#pragma once

#include "core/base/diagnostic.h"
#include "ui/style/theme.h"

#include <QAbstractTableModel>
#include <QTreeView>

namespace kiln {

/// A file, and a few words about it.
struct FileLine
{
    QString path; ///< In the project. May be empty.
    QString remark;
    QString icon = u"file"_s;
    Tone tone = Tone::Muted;
    int line = 0;

    [[nodiscard]] static FileLine of(const Diagnostic &warning);
    bool operator==(const FileLine &) const = default;
};

class FileListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { FileColumn, RemarkColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setLines(const QList<FileLine> &lines);
    [[nodiscard]] const QList<FileLine> &lines() const { return m_lines; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<FileLine> m_lines;
};

/// A flat list of files that says so in words when it has none.
class FileList : public QTreeView
{
    Q_OBJECT

public:
    /// `fileShare` is the percentage of the width that the paths get.
    FileList(const QString &name, int fileShare, QWidget *parent = nullptr);

    void setLines(const QList<FileLine> &lines, const QString &placeholder = {});
    /// Shows long remarks whole. Rows then differ in height, which is too slow for very long lists.
    void wrapRemarks();

Q_SIGNALS:
    void fileSelected(const QString &path);
    void fileActivated(const QString &path);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    FileListModel *m_model;
    int m_fileShare;
    QString m_placeholder;
};

} // namespace kiln
