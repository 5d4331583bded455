#pragma once

#include <QWidget>

class QBoxLayout;
class QListWidget;

namespace kiln {

/// What the window shows while no project is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    /// A large button for an action, with a sentence on what it does.
    void addChoice(QAction *action, const QString &description);

Q_SIGNALS:
    void projectChosen(const QString &root);

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QWidget *makeRecentSection();
    void listRecentProjects();

    QBoxLayout *m_choices;
    QListWidget *m_recent;
    QWidget *m_recentSection;
};

} // namespace kiln
