// The part of the router that the shell provides. Sharing all of it would cost visitors 39 kB.
export {
  Link,
  NavLink,
  Navigate,
  useLocation,
  useNavigate,
  useSearchParams,
} from 'react-router-dom';
