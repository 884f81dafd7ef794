// What the site gets for 'phaser': the core and the few parts beyond it that the scenes use, at half the size.
// The types still describe all of Phaser, so a scene that uses another part must add it here.
const Phaser = require('phaser-source/phaser-core.js');

require('phaser-source/gameobjects/blitter/BlitterFactory.js');
Phaser.Display.Color = require('phaser-source/display/color/index.js');
Phaser.Math = require('phaser-source/math/index.js');

module.exports = Phaser;
