#include <QApplication>
#include <QOpenGLWidget>
#include <QScreen>

int main(int argc, char** argv) {
    const QApplication application{argc, argv};
    QOpenGLWidget window;
    window.resize(QSize{1500, 900}.boundedTo(window.screen()->availableSize()));
    window.show();
    return QApplication::exec();
}
