// The theme's `surface` function comes before this.
varying vec4 vSpot;
varying vec4 vLook;
varying vec4 vLight;

void main() {
  vec3 colour = surface(vSpot.xy, vSpot.z, vSpot.w, vLook.x);
  colour = mix(colour * vLight.rgb, vec3(1.0), vLight.a * 0.7) + vLook.z * vec3(0.1, 0.13, 0.08);
  gl_FragColor = vec4(colour, 1.0);
}
