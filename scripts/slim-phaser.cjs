// What the site gets for 'phaser': only the parts that the scenes use, at half the size.
// The types still describe all of Phaser, so a scene that uses another part must add it here.

// These register themselves, as a scene's plugins and as the methods of `scene.add`.
require('phaser-source/events/index.js');
require('phaser-source/cameras/2d/CameraManager.js');
require('phaser-source/gameobjects/DisplayList.js');
require('phaser-source/gameobjects/UpdateList.js');
require('phaser-source/gameobjects/GameObjectCreator.js');
require('phaser-source/gameobjects/blitter/BlitterFactory.js');
require('phaser-source/gameobjects/image/ImageFactory.js');
require('phaser-source/scene/ScenePlugin.js');
require('phaser-source/tweens/TweenManager.js');

module.exports = {
  ...require('phaser-source/const.js'),
  Core: { Events: require('phaser-source/core/events/index.js') },
  Display: { Color: { HexStringToColor: require('phaser-source/display/color/HexStringToColor.js') } },
  Game: require('phaser-source/core/Game.js'),
  Renderer: {
    Canvas: { CanvasRenderer: require('phaser-source/renderer/canvas/CanvasRenderer.js') },
    Events: require('phaser-source/renderer/events/index.js'),
  },
  Scale: require('phaser-source/scale/const/SCALE_MODE_CONST.js'),
  Scene: require('phaser-source/scene/Scene.js'),
  Scenes: { Events: require('phaser-source/scene/events/index.js') },
  Textures: { FilterMode: require('phaser-source/textures/const.js') },
};
