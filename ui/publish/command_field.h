#pragma once

#include <QWidget>

class QLineEdit;

namespace kiln {

/// A command line to read and to copy.
class CommandField : public QWidget
{
    Q_OBJECT

public:
    explicit CommandField(QWidget *parent = nullptr);

    void setCommand(const QString &command);

private:
    QLineEdit *m_line;
    QString m_command; ///< Notes can have line breaks, which the line does not show.
};

} // namespace kiln
