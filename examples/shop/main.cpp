// Creates the window, forwards its input and runs the main loop. The game's UI code is in shop.cpp.

#include <iostream>

#include <GLFW/glfw3.h>

#include "gl/renderer.h"
#include "runtime/input/event_system.h"
#include "shop.h"

using namespace easel;

namespace {

Scene& getScene(GLFWwindow* window) { return *static_cast<Scene*>(glfwGetWindowUserPointer(window)); }

/// Returns the cursor position in the scene's screen pixels, with the origin at the bottom left.
Vec2 getPointerPosition(GLFWwindow* window) {
    glm::dvec2 cursorPosition{0};
    glm::ivec2 windowSize{1};
    glfwGetCursorPos(window, &cursorPosition.x, &cursorPosition.y);
    glfwGetWindowSize(window, &windowSize.x, &windowSize.y);
    return Vec2{cursorPosition.x / windowSize.x, 1 - cursorPosition.y / windowSize.y} * getScene(window).screenSize();
}

void installInputCallbacks(GLFWwindow* window, Scene& scene) {
    glfwSetWindowUserPointer(window, &scene);
    glfwSetCursorPosCallback(window, [](GLFWwindow* eventWindow, double, double) {
        getScene(eventWindow).events().pointerMove(getPointerPosition(eventWindow));
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* eventWindow, int button, int action, int) {
        if (button == GLFW_MOUSE_BUTTON_LEFT && action == GLFW_PRESS) {
            getScene(eventWindow).events().pointerDown(getPointerPosition(eventWindow));
        } else if (button == GLFW_MOUSE_BUTTON_LEFT) {
            getScene(eventWindow).events().pointerUp(getPointerPosition(eventWindow));
        }
    });
}

void runMainLoop(GLFWwindow* window, const pack::Pack& pack) {
    Scene scene{{640, 480}};
    openShop(scene, pack);
    scene.update();
    installInputCallbacks(window, scene);
    gl::Renderer renderer;
    std::cout << "The shop is open\n" << std::flush;
    for (double previousTime = glfwGetTime(); glfwWindowShouldClose(window) == 0; glfwWaitEventsTimeout(1.0 / 60)) {
        glm::ivec2 framebufferSize{0};
        glfwGetFramebufferSize(window, &framebufferSize.x, &framebufferSize.y);
        scene.setScreenSize(glm::max(framebufferSize, 1));
        const double currentTime = glfwGetTime();
        scene.advance(static_cast<float>(currentTime - std::exchange(previousTime, currentTime)));
        scene.update();

        glClearColor(0.07F, 0.08F, 0.12F, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        renderer.draw(scene.drawList(), {.size = framebufferSize});
        glfwSwapBuffers(window);
    }
}

} // namespace

int main(int argumentCount, char** arguments) {
    if (argumentCount != 2) {
        std::cerr << "usage: easel-shop shop.easelpack\n";
        return 2;
    }
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(640, 480, "Easel Shop", nullptr, nullptr);
    int exitCode = 0;
    try {
        if (window == nullptr) {
            throw std::runtime_error("cannot open a window with OpenGL 3.3");
        }
        glfwMakeContextCurrent(window);
        runMainLoop(window, pack::Pack::fromFile(arguments[1]));
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        exitCode = 2;
    }
    glfwTerminate();
    return exitCode;
}
