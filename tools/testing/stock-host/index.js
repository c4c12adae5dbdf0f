// Module Federation's async boundary.
import('./bootstrap.jsx');
