import { create } from 'zustand';

export interface Screen {
  width: number;
  height: number;
  isTouch: boolean;
  pixelRatio: number;
}

function readScreen(): Screen {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  return {
    width,
    height,
    isTouch: matchMedia('(pointer: coarse)').matches,
    pixelRatio: devicePixelRatio,
  };
}

export const useScreen = create<Screen>(readScreen);

addEventListener('resize', () => useScreen.setState(readScreen()));
