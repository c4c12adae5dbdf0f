import { Component, type ReactNode } from 'react';

interface ScreenBoundaryProps {
  children: ReactNode;
  onThrow(error: unknown): void;
}

/** Keeps a screen that throws from taking the header and footer with it. */
export class ScreenBoundary extends Component<ScreenBoundaryProps, { hasThrown: boolean }> {
  override state = { hasThrown: false };

  static getDerivedStateFromError(): { hasThrown: boolean } {
    return { hasThrown: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onThrow(error);
  }

  override render(): ReactNode {
    return this.state.hasThrown ? null : this.props.children;
  }
}
